//! The short codes of the rooms that have a free seat, and the limit on guessing them.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::Duration;

use sha2::{Digest, Sha256};
use ttt_games::room::{Code, RoomEnd, RoomId};

use super::pace::Pace;

/// A whole class may share one address, so the burst leaves room for its slips.
const GUESSES_OF_ONE_ADDRESS: Pace = Pace::new(Duration::from_secs(6), 30);
/// This holds back a guesser who has many addresses.
const GUESSES_OF_ALL: Pace = Pace::new(Duration::from_secs(1), 200);
/// Codes get longer as more are in use, so that at most one guess in 10,000 finds a room.
const SPARE_DIGITS: usize = 4;

pub(super) struct Codes {
    rooms: HashMap<Code, RoomId>,
    /// Each code is drawn from this, which then changes.
    chance: [u8; 32],
    wrong_guesses: HashMap<IpAddr, Pace>,
    all_wrong_guesses: Pace,
}

impl Codes {
    pub(super) fn new(chance: [u8; 32]) -> Self {
        let (rooms, wrong_guesses) = Default::default();
        Self { rooms, chance, wrong_guesses, all_wrong_guesses: GUESSES_OF_ALL }
    }

    pub(super) fn add(&mut self, room: RoomId) -> Code {
        let digits = (self.rooms.len() + 1).ilog10() as usize + 1 + SPARE_DIGITS;
        loop {
            self.chance = Sha256::digest(self.chance).into();
            let number = u64::from_le_bytes(std::array::from_fn(|place| self.chance[place]));
            let code = Code::from_random(number, digits);
            if !self.rooms.contains_key(&code) {
                self.rooms.insert(code.clone(), room);
                return code;
            }
        }
    }

    pub(super) fn remove(&mut self, code: &Code) {
        self.rooms.remove(code);
    }

    /// Past the limit even a right code is refused, or else a guesser would lose nothing by it.
    pub(super) fn find(
        &mut self,
        code: &Code,
        from: IpAddr,
        now: Duration,
    ) -> Result<RoomId, RoomEnd> {
        let mut own = self.wrong_guesses.get(&from).copied().unwrap_or(GUESSES_OF_ONE_ADDRESS);
        if !own.wait(now).is_zero() || !self.all_wrong_guesses.wait(now).is_zero() {
            return Err(RoomEnd::TooManyGuesses);
        } else if let Some(&room) = self.rooms.get(code) {
            return Ok(room);
        }
        own.count(now);
        self.all_wrong_guesses.count(now);
        self.wrong_guesses.retain(|_, pace| !pace.is_rested(now));
        self.wrong_guesses.insert(from, own);
        Err(RoomEnd::NoSuchCode)
    }
}
