//! What a player may do in a room, on any screen. A command that is not listed here is not offered.

use crate::command::Command::{self, *};
use crate::state::State;

pub(super) fn allows(command: Command, state: &State) -> bool {
    let (Some(room), Some(play)) = (&state.room, state.play()) else { return true };
    let is_decided = play.is_over() || room.is_gone();
    // Seeing the cards again, or a file with the deal, would help a player of Memory.
    let hides_nothing = is_decided || play.record().deal.is_none();
    match command {
        Menu | Help | About | Theme | Sound | Animation | Language | Quit => true,
        // Each of these is only a request to the room, or a step through a replay.
        New | Undo | Agree | Decline | Redo | Restart | GoToMove(_) | EndReplay => true,
        Room | Seat(_) | Setup | Leave => true,
        Resume => room.is_elsewhere(),
        Join => room.players() < 2,
        Replay => hides_nothing,
        Save => hides_nothing && room.is_host(),
        Review => is_decided,
        _ => false,
    }
}
