//! The seal on a room's state and moves, which only a server that has the host's secret can make.

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use ttt_games::TimedMove;
use ttt_games::json::millis;
use ttt_games::room::RoomState;

use crate::protocol::{self, Proof};

const SEAL_BYTES: usize = 16;

/// It takes in each move once, so that a seal costs the same however long the game is.
#[derive(Clone)]
pub(super) struct Sealer {
    keyed: Hmac<Sha256>,
    with_moves: Hmac<Sha256>,
}

impl Sealer {
    pub(super) fn new(secret: &str) -> Self {
        let keyed = Hmac::new_from_slice(secret.as_bytes()).expect("a key may have any length");
        Self { with_moves: Hmac::clone(&keyed), keyed }
    }

    pub(super) fn start_again(&mut self) {
        self.with_moves = self.keyed.clone();
    }

    pub(super) fn add(&mut self, timed: TimedMove) {
        self.with_moves.update(&(timed.cell().index() as u64).to_le_bytes());
        self.with_moves.update(&millis(timed.time()).to_le_bytes());
    }

    pub(super) fn seal(&self, state: &RoomState) -> String {
        hex::encode(&self.with_state(state).finalize().into_bytes()[..SEAL_BYTES])
    }

    /// Whether the seal of a proof is this room's.
    pub(super) fn accepts(&self, proof: &Proof) -> bool {
        let (mut sealer, mut seal) = (self.clone(), [0; SEAL_BYTES]);
        sealer.start_again();
        proof.moves.iter().for_each(|&timed| sealer.add(timed));
        proof.moves.len() == proof.state.moves
            && hex::decode_to_slice(&proof.seal, &mut seal).is_ok()
            && sealer.with_state(&proof.state).verify_truncated_left(&seal).is_ok()
    }

    fn with_state(&self, state: &RoomState) -> Hmac<Sha256> {
        self.with_moves.clone().chain_update(protocol::to_json(state))
    }
}
