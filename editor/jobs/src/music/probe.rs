//! Plays every song of a tune for some minutes, to find what it touches and whether a game can call it.

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

use anyhow::{Context, Result, bail, ensure};
use shmupkit_emu::c64::VideoStandard;
use shmupkit_game::Tune;

use super::bench::{Bench, CHIPS, Event, LONGEST_INIT, LONGEST_PLAY, SID};
use super::{Examined, Player};

/// Six minutes, unless there are so many songs that they must share [`MOST_CALLS`].
const CALLS_A_SONG: usize = 18_000;
const MOST_CALLS: usize = 200_000;
/// Scratch memory with a smaller gap in it is most likely one table.
const SHORTEST_GAP: u16 = 64;
const STACK: RangeInclusive<u16> = 0x0100..=0x01ff;
const KERNAL_VECTORS: RangeInclusive<u16> = 0x0314..=0x0319;
const CPU_VECTORS: RangeInclusive<u16> = 0xfffa..=0xffff;
const TIMER: RangeInclusive<u16> = 0xdc04..=0xdc05;
const CONTROL_REGISTERS: [u16; 3] = [0xd404, 0xd40b, 0xd412];
const GATE: u8 = 1;

const BRK: u8 = 0x00;
const NOP: u8 = 0xea;
const SEI_AND_CLI: [u8; 2] = [0x78, 0x58];
/// STA, STX, STY, INC and DEC of one address.
const ZERO_PAGE_WRITES: [u8; 5] = [0x85, 0x86, 0x84, 0xe6, 0xc6];
const ABSOLUTE_WRITES: [u8; 5] = [0x8d, 0x8e, 0x8c, 0xee, 0xce];
/// STA, STX and STY of one address, and STA indexed by X and by Y.
const ABSOLUTE_STORES: [u8; 5] = [0x8d, 0x8e, 0x8c, 0x9d, 0x99];

struct Probe {
    extent: Range<usize>,
    written: Vec<bool>,
    /// By address: whether an instruction there stores to the SID.
    sid_stores: Vec<bool>,
    has_indirect_stores: bool,
    /// The bytes of instructions that would upset the game: they touch its interrupts, banks or screen.
    muted: BTreeSet<usize>,
    timer: Option<[u8; 2]>,
    /// For each voice, its gate, and how often that has changed in this call.
    gates: [(u8, u32); 3],
    retriggers: bool,
    is_heard: bool,
}

impl Probe {
    fn watch(&mut self, event: Event) -> Result<()> {
        let Event { pc, opcode, .. } = event;
        let at = usize::from(pc);
        ensure!(
            self.extent.contains(&at) || self.written[at],
            "it jumps out of itself to ${pc:04X}, and a game has no ROM to call"
        );
        ensure!(opcode != BRK, "it crashes at ${pc:04X}");
        if SEI_AND_CLI.contains(&opcode) {
            return self.mute(pc, 1);
        }
        let Some((address, value)) = event.write else {
            return Ok(());
        };
        if SID.contains(&address) {
            self.watch_sid(event, address, value);
        } else if self.belongs_to_the_game(address) {
            if TIMER.contains(&address) {
                self.timer.get_or_insert_default()[usize::from(address - TIMER.start())] = value;
            }
            match opcode {
                _ if ZERO_PAGE_WRITES.contains(&opcode) => self.mute(pc, 2)?,
                _ if ABSOLUTE_WRITES.contains(&opcode) => self.mute(pc, 3)?,
                _ => bail!("it writes to ${address:04X}, which the game needs for itself"),
            }
        } else if !STACK.contains(&address) {
            self.written[usize::from(address)] = true;
        }
        Ok(())
    }

    fn belongs_to_the_game(&self, address: u16) -> bool {
        let ranges = [0..=1, KERNAL_VECTORS, CHIPS, CPU_VECTORS];
        !self.extent.contains(&address.into())
            && ranges.iter().any(|range| range.contains(&address))
    }

    fn mute(&mut self, pc: u16, length: usize) -> Result<()> {
        let bytes = usize::from(pc)..usize::from(pc) + length;
        ensure!(
            self.extent.start <= bytes.start && bytes.end <= self.extent.end,
            "the code that it makes at ${pc:04X} takes over the interrupts or the memory banks"
        );
        self.muted.extend(bytes);
        Ok(())
    }

    fn watch_sid(&mut self, event: Event, address: u16, value: u8) {
        self.sid_stores[usize::from(event.pc)] = true;
        self.has_indirect_stores |= !ABSOLUTE_STORES.contains(&event.opcode);
        if let Some(voice) = CONTROL_REGISTERS.iter().position(|&at| at == address) {
            let (gate, changes) = &mut self.gates[voice];
            *changes += u32::from(std::mem::replace(gate, value & GATE) != value & GATE);
            self.is_heard |= value & GATE != 0;
        }
    }

    /// Returns the longest call of play.
    fn run_song(&mut self, player: &Player, song: u8) -> Result<u32> {
        let mut bench = Bench::new(player.load, &player.data);
        (self.timer, self.gates) = Default::default();
        bench.call(player.init, song, LONGEST_INIT, |event| self.watch(event))?;
        let mut longest = 0;
        for _ in 0..CALLS_A_SONG.min(MOST_CALLS / usize::from(player.songs)) {
            self.gates = self.gates.map(|(gate, _)| (gate, 0));
            let cycles = bench.call(player.play, 0, LONGEST_PLAY, |event| self.watch(event))?;
            longest = longest.max(cycles);
            // A gate that closes and opens again within a call would seem never to have moved.
            self.retriggers |=
                (self.gates.iter()).any(|&(gate, changes)| gate == GATE && changes > 1);
        }
        Ok(longest)
    }

    /// Calls a second for the song just run.
    fn rate(&self, player: &Player, song: u8) -> Result<u8> {
        let is_timed =
            (player.timed_songs).map_or(self.timer.is_some(), |bits| bits >> song.min(31) & 1 != 0);
        let period = match self.timer {
            _ if !is_timed => return Ok(player.frame_rate),
            // The KERNAL leaves the timer so.
            None => return Ok(Tune::RATES[1]),
            Some(bytes) => u32::from(u16::from_le_bytes(bytes)) + 1,
        };
        let rate = VideoStandard::Pal.clock_hz() / period;
        (Tune::RATES.into_iter())
            .find(|&usual| rate.abs_diff(usual.into()) <= 3)
            .with_context(|| {
                format!("it needs a timer interrupt of its own, {rate} times a second, and a game can call it 50 or 60 times")
            })
    }

    fn scratch(&self) -> Vec<RangeInclusive<u16>> {
        let is_scratch =
            |&at: &u16| self.written[usize::from(at)] && !self.extent.contains(&at.into());
        let mut ranges: Vec<RangeInclusive<u16>> = Vec::new();
        for address in (0..=u16::MAX).filter(is_scratch) {
            let reach = if address < *STACK.start() {
                1
            } else {
                SHORTEST_GAP
            };
            let joins = |last: &&mut RangeInclusive<u16>| {
                address - last.end() <= reach
                    && !(*last.end()..address).any(|at| self.extent.contains(&at.into()))
            };
            match ranges.last_mut().filter(joins) {
                Some(last) => *last = *last.start()..=address,
                None => ranges.push(address..=address),
            }
        }
        ranges
    }

    /// The stores to redirect, or why the tune cannot lend a voice.
    fn redirectable_stores(&self) -> Result<Vec<u16>, &'static str> {
        let stores: Vec<u16> = (0..=u16::MAX)
            .filter(|&at| self.sid_stores[usize::from(at)])
            .collect();
        let is_fixed = |&store: &u16| {
            let mut bytes = usize::from(store)..usize::from(store) + 3;
            bytes.all(|at| self.extent.contains(&at) && !self.written[at])
        };
        if self.has_indirect_stores || !stores.iter().all(is_fixed) {
            Err("it works out the SID's addresses as it plays")
        } else if self.retriggers {
            Err("it ends a note and starts the next within one call")
        } else {
            Ok(stores)
        }
    }
}

impl Player {
    /// Runs every song. The error says why a game cannot play this tune.
    pub fn examine(mut self) -> Result<Examined> {
        let start = usize::from(self.load);
        let extent = start..start + self.data.len();
        ensure!(
            extent.end <= usize::from(*CHIPS.start()) || extent.start > usize::from(*CHIPS.end()),
            "the tune lies under the chips at $D000-$DFFF; export it again for another address, such as $1000"
        );
        let mut probe = Probe {
            extent,
            written: vec![false; 0x1_0000],
            sid_stores: vec![false; 0x1_0000],
            has_indirect_stores: false,
            muted: BTreeSet::new(),
            timer: None,
            gates: Default::default(),
            retriggers: false,
            is_heard: false,
        };
        let (mut cycles, mut rates) = (0, BTreeSet::new());
        for song in 0..self.songs {
            let place = || format!("a game cannot play song {} of this tune", song + 1);
            cycles = cycles.max(probe.run_song(&self, song).with_context(place)?);
            rates.insert(probe.rate(&self, song).with_context(place)?);
        }
        ensure!(
            probe.is_heard,
            "it plays no note when called at ${:04X} and ${:04X}",
            self.init,
            self.play
        );
        ensure!(
            rates.len() == 1,
            "some of its songs need 50 calls a second and some 60"
        );

        let mut notes = Vec::new();
        let sid_stores = probe.redirectable_stores().unwrap_or_else(|why| {
            notes.push(format!(
                "it cannot share the SID with sound effects, because {why}"
            ));
            Vec::new()
        });
        if !probe.muted.is_empty() {
            notes.push("its instructions that touch the interrupts, the memory banks or the screen were taken out".into());
        }
        probe
            .muted
            .iter()
            .for_each(|at| self.data[at - start] = NOP);
        let tune = Tune {
            name: self.name,
            author: self.author,
            songs: self.songs,
            load: self.load,
            init: self.init,
            play: self.play,
            rate: rates.pop_first().unwrap_or(self.frame_rate),
            cycles,
            scratch: probe.scratch(),
            sid_stores,
            data: self.data,
        };
        Ok(Examined {
            tune,
            first_song: self.first_song,
            notes,
        })
    }
}
