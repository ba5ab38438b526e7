//! Carrying a song into another program, so that an edit does not start it again.

use shmupkit_game::Tune;

use super::Ram;
use crate::Program;
use crate::tables::music::Songs;

const POSITION: [&str; 2] = ["song", "song_clock"];

#[derive(Clone, Debug)]
pub(super) struct MusicState {
    songs: Songs,
    tunes: Vec<Tune>,
    position: [u8; POSITION.len()],
    /// The bytes of [`Songs::addresses`].
    memory: Vec<u8>,
}

impl Program {
    pub(super) fn take_music(&self, ram: &Ram) -> Option<MusicState> {
        self.find("update_game_music")?;
        let songs = &self.catalogue.songs;
        Some(MusicState {
            songs: songs.clone(),
            tunes: self.game.tunes.clone(),
            position: POSITION.map(|variable| self.peek(ram, variable, 0)),
            memory: songs.addresses().map(|address| ram[address]).collect(),
        })
    }

    /// If the music itself has been edited, the level's song starts afresh instead.
    pub(super) fn put_music(&self, ram: &mut Ram, state: &MusicState) {
        if state.songs != self.catalogue.songs || state.tunes != self.game.tunes {
            return;
        }
        for (variable, byte) in POSITION.into_iter().zip(state.position) {
            self.poke(ram, variable, 0, byte);
        }
        for (address, &byte) in state.songs.addresses().zip(&state.memory) {
            ram[address] = byte;
        }
    }
}
