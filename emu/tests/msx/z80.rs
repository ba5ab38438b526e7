//! The CPU alone, on a plain 64 KiB of RAM with no wait states.

use serde_json::{Value, json};
use shmupkit_emu::msx::assembler::assemble;
use shmupkit_emu::msx::z80::register::{A, B, C, D, E, F, H, IX, IY, L, SP};
use shmupkit_emu::msx::z80::{Bus, Phase, Z80};
use std::io::{BufRead, BufReader};
use std::path::Path;

struct Bench {
    ram: Vec<u8>,
    input: u8,
    interrupt: bool,
    clock: usize,
    /// The clock cycle in which each access is active, its address, and its pins as the cases spell them.
    accesses: Vec<(usize, u16, &'static str)>,
    outputs: Vec<u8>,
}

impl Bench {
    fn new(program: &[u8]) -> Self {
        let mut ram = program.to_vec();
        ram.resize(0x1_0000, 0);
        Self {
            ram,
            input: 0,
            interrupt: false,
            clock: 0,
            accesses: Vec::new(),
            outputs: Vec::new(),
        }
    }

    fn access(&mut self, address: u16, pins: &'static str, cycles: usize) -> &mut u8 {
        let delay = if pins.ends_with('i') { 2 } else { 1 };
        self.accesses.push((self.clock + delay, address, pins));
        self.clock += cycles;
        &mut self.ram[usize::from(address)]
    }
}

impl Bus for Bench {
    fn fetch(&mut self, address: u16) -> u8 {
        *self.access(address, "r-m-", 4)
    }

    fn read(&mut self, address: u16) -> u8 {
        *self.access(address, "r-m-", 3)
    }

    fn write(&mut self, address: u16, value: u8) {
        *self.access(address, "-wm-", 3) = value;
    }

    fn input(&mut self, port: u16) -> u8 {
        self.access(port, "r--i", 4);
        self.input
    }

    fn output(&mut self, port: u16, value: u8) {
        self.access(port, "-w-i", 4);
        self.outputs.push(value);
    }

    fn idle(&mut self, cycles: u8) {
        self.clock += usize::from(cycles);
    }

    fn interrupt(&self) -> bool {
        self.interrupt
    }
}

fn number(value: &Value) -> u16 {
    value.as_u64().unwrap() as u16
}

fn cpu_in(state: &Value) -> Z80 {
    let word = |name: &str| number(&state[name]);
    let byte = |name: &str| word(name) as u8;
    let [[a, f], [b, c], [d, e], [h, l]] =
        ["af_", "bc_", "de_", "hl_"].map(|name| word(name).to_be_bytes());
    let mut cpu = Z80 {
        alternates: [b, c, d, e, h, l, f, a],
        pc: word("pc"),
        i: byte("i"),
        r: byte("r"),
        wz: word("wz"),
        q: byte("q"),
        iff1: byte("iff1") != 0,
        iff2: byte("iff2") != 0,
        interrupt_mode: byte("im"),
        phase: match (byte("ei"), byte("p")) {
            (1, _) => Phase::AfterEi,
            (_, 1) => Phase::AfterLoadSpecial,
            _ => Phase::Ready,
        },
        ..Z80::default()
    };
    for (register, name) in [A, F, B, C, D, E, H, L]
        .into_iter()
        .zip(["a", "f", "b", "c", "d", "e", "h", "l"])
    {
        cpu.registers[register] = byte(name);
    }
    for (pair, name) in [(IX, "ix"), (IY, "iy"), (SP, "sp")] {
        cpu.set_pair(pair, word(name));
    }
    cpu
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn check(case: &Value) {
    let name = &case["name"];
    let (mut cpu, mut bench) = (cpu_in(&case["initial"]), Bench::new(&[]));
    for cell in list(&case["initial"]["ram"]) {
        bench.ram[usize::from(number(&cell[0]))] = number(&cell[1]) as u8;
    }
    let transfers = |direction| {
        list(&case["ports"])
            .iter()
            .filter(move |port| port[2] == direction)
            .map(|port| number(&port[1]) as u8)
    };
    bench.input = transfers("r").next().unwrap_or(0);

    cpu.step(&mut bench);

    // The cases do not record a halt.
    if cpu.phase == Phase::Halted {
        cpu.phase = Phase::Ready;
    }
    assert_eq!(cpu, cpu_in(&case["final"]), "{name}");
    for cell in list(&case["final"]["ram"]) {
        assert_eq!(
            json!(bench.ram[usize::from(number(&cell[0]))]),
            cell[1],
            "{name}"
        );
    }
    assert_eq!(bench.outputs, transfers("w").collect::<Vec<_>>(), "{name}");
    let cycles = list(&case["cycles"]);
    let active = cycles
        .iter()
        .enumerate()
        .filter(|(_, cycle)| cycle[2] != "----");
    let accesses: Vec<_> = active
        .map(|(at, cycle)| (at, number(&cycle[0]), cycle[2].as_str().unwrap()))
        .collect();
    assert_eq!(
        (bench.clock, bench.accesses),
        (cycles.len(), accesses),
        "{name}"
    );
}

#[test]
#[ignore = "needs SHMUPKIT_TEST_DATA"]
fn single_instructions_leave_the_recorded_state_and_bus_cycles() {
    let folder = std::env::var_os("SHMUPKIT_TEST_DATA").expect("SHMUPKIT_TEST_DATA is not set");
    let file = std::fs::File::open(Path::new(&folder).join("emulator/z80-cases.jsonl.gz")).unwrap();
    let lines = BufReader::new(flate2::read::GzDecoder::new(file)).lines();
    let checked = lines
        .map(|line| check(&serde_json::from_str(&line.unwrap()).unwrap()))
        .count();
    assert_eq!(checked, 1604 * 12);
}

/// Runs `steps` with the interrupt line active throughout.
fn interrupted(source: &str, steps: usize) -> (Z80, Bench) {
    let (mut cpu, mut bench) = (
        Z80::default(),
        Bench::new(&assemble(source, 0).unwrap().bytes),
    );
    bench.interrupt = true;
    (0..steps).for_each(|_| cpu.step(&mut bench));
    (cpu, bench)
}

#[test]
fn an_interrupt_waits_one_instruction_after_ei_and_ends_a_halt() {
    let (cpu, bench) = interrupted("im 1\nei\nhalt", 4);
    assert_eq!((cpu.pc, cpu.iff1), (0x38, false));
    assert_eq!((bench.ram[0xfffe], bench.clock), (4, 8 + 4 + 4 + 13));
}

#[test]
fn mode_2_takes_its_vector_from_the_end_of_the_page() {
    let (cpu, bench) = interrupted(
        "org 0\nld a,1\nld i,a\nim 2\nei\nnop\norg $1ff\ndw $1234",
        6,
    );
    assert_eq!((cpu.pc, bench.clock), (0x1234, 7 + 9 + 8 + 4 + 4 + 19));
}

#[test]
fn the_last_of_several_prefixes_counts_and_no_interrupt_parts_them() {
    let (cpu, _) = interrupted("ei\ndb $dd,$dd\nld iy,$1234", 4);
    assert_eq!((cpu.pair(IX), cpu.pair(IY), cpu.pc), (0, 0x1234, 7));
}
