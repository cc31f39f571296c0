//! The chooser's rows for who plays, which are the same for every game that has seats.

use ttt_engine::Level;
use ttt_games::room::MAX_SEATS;
use ttt_games::rules::GameKind;
use ttt_games::{Seat, Setup, Who, level_name};
use ttt_words::{Phrase, say};

use crate::command::Command;
use crate::config::Rooms;
use crate::control::ControlId::{
    self, AddPlayer, AgainstComputer, AgainstFriends, AgainstPeople, Alone, FirstMove,
    MovePlayerDown, MovePlayerUp, PlayerKind, PlayerName, RemovePlayer,
};
use crate::control::{Edit, Gesture, Step};
use crate::screens::form::Forms;
use crate::screens::names;
use crate::state::State;
use crate::view::Row;

/// Acts on an edit, and says whether it was for one of these rows.
pub(super) fn edit(edit: &Edit, draft: &mut Setup, state: &mut State) -> bool {
    let (control, is_duel) = (edit.control, draft.about().kind == GameKind::Duel);
    if matches!(control, Alone | AgainstComputer | AgainstPeople | AgainstFriends | PlayerKind(_)) {
        names::remember(draft, state);
    }
    let first_person = draft.seats.iter().find(|seat| seat.is_here()).cloned();
    match (control, &edit.gesture) {
        _ if !is_possible(control, draft) || control == opponents(&draft.seats) => {}
        (Alone, _) => draft.seats = first_person.into_iter().collect(),
        (AgainstComputer, _) => {
            draft.seats = vec![first_person.unwrap_or_default(), Seat::Computer(Level::Easy)]
        }
        (AgainstFriends, _) => *draft = names::with_friend(draft),
        (AgainstPeople, _) => {
            let count = if is_duel { 2 } else { names::count(draft, state) };
            draft.seats = (0..count).map(|index| names::person_for(index, draft, state)).collect();
        }
        (ControlId::Level(level), _) => {
            draft
                .seats
                .iter_mut()
                .filter(|seat| seat.is_computer())
                .for_each(|seat| *seat = Seat::Computer(level));
        }
        (FirstMove(first), _) => draft.first = first,
        (PlayerName(index), Gesture::Type(name)) => {
            draft.seats[index] = Seat::typed(name).placed(!draft.seats[index].is_remote())
        }
        (PlayerKind(index), &Gesture::Step(step)) => match next_kind(&draft.seats[index], step) {
            Some(Some(level)) => draft.seats[index] = Seat::Computer(level),
            Some(None) => draft.seats[index] = names::person_for(index, draft, state),
            None => {}
        },
        (AddPlayer, _) => {
            draft.seats.push(Seat::default().placed(!draft.has_remote_seat()));
            state.send_focus(Some(PlayerName(draft.seats.len() - 1)));
        }
        (RemovePlayer(index), _) => drop(draft.seats.remove(index)),
        (MovePlayerUp(index), _) => draft.seats.swap(index - 1, index),
        (MovePlayerDown(index), _) => draft.seats.swap(index, index + 1),
        _ => return false,
    }
    true
}

/// Two edits may arrive before the form is drawn again, so each is checked against the draft.
fn is_possible(control: ControlId, draft: &Setup) -> bool {
    let (count, kind, is_in_room) =
        (draft.seats.len(), draft.about().kind, draft.has_remote_seat());
    // In a room, the host has the first seat.
    let is_movable =
        |index| kind == GameKind::Table && (usize::from(is_in_room)..count).contains(&index);
    match control {
        Alone => kind == GameKind::Table,
        AgainstComputer | AgainstPeople | AgainstFriends => kind != GameKind::Race,
        FirstMove(first) => kind == GameKind::Duel && first.is_none_or(|seat| seat < 2),
        PlayerName(index) | PlayerKind(index) => index < count,
        AddPlayer => {
            kind == GameKind::Table && count < if is_in_room { MAX_SEATS } else { Setup::MAX_SEATS }
        }
        RemovePlayer(index) => is_movable(index),
        MovePlayerUp(index) => is_movable(index) && index.checked_sub(1).is_some_and(is_movable),
        MovePlayerDown(index) => is_movable(index) && is_movable(index + 1),
        _ => true,
    }
}

/// The seat whose line for a name is the first that is shown and empty.
pub(super) fn first_without_name(draft: &Setup, shows_more: bool) -> Option<usize> {
    let is_shown = shows_more || draft.about().kind == GameKind::Table;
    draft.seats.iter().position(|seat| is_shown && seat.name().is_none())
}

pub(super) fn rows(draft: &Setup, stays_in_room: bool, can_join: bool, state: &State) -> Vec<Row> {
    let (forms, seats, kind) = (Forms(state), &draft.seats, draft.about().kind);
    if kind == GameKind::Race {
        return Vec::new();
    }
    let against = [
        (Alone, say!("against-clock")),
        (AgainstComputer, say!("the-computer")),
        (AgainstPeople, say!("someone-here")),
        (AgainstFriends, say!("friends-device")),
    ];
    let can_open = matches!(state.rooms, Rooms::WhenChosen | Rooms::AtOnce);
    let against = against
        .into_iter()
        .filter(|&(id, _)| is_possible(id, draft) && (id != AgainstFriends || can_open));
    let mut rows = vec![forms.labelled(
        say!("against"),
        against.map(|(id, label)| forms.choice(id, label, id == opponents(seats))),
    )];
    if draft.has_remote_seat() {
        rows.push(forms.paragraph(match (stays_in_room, state.abilities.serving) {
            (true, _) => say!("room-will-stay"),
            (false, true) => say!("room-will-open-here"),
            (false, false) => say!("room-will-open"),
        }));
        let join = forms.button(ControlId::Command(Command::Join), Command::Join.into());
        rows.extend(can_join.then(|| forms.unlabelled([join])));
    }
    if seats.iter().any(Seat::is_computer) {
        let is_chosen = |level| seats.iter().filter_map(Seat::level).all(|other| other == level);
        let level = |&it: &Level| {
            forms.choice(ControlId::Level(it), level_name(it).capital(), is_chosen(it))
        };
        rows.push(forms.labelled(say!("strength"), Level::ALL.iter().map(level)));
    }
    if kind == GameKind::Duel {
        rows.push(first_move(draft, state))
    } else {
        rows.extend(list(draft, state))
    }
    rows
}

/// A duel has its list of players under More, because the presets already fill both seats.
pub(super) fn extra_rows(draft: &Setup, state: &State) -> Vec<Row> {
    if draft.about().kind == GameKind::Duel { list(draft, state) } else { Vec::new() }
}

fn first_move(draft: &Setup, state: &State) -> Row {
    let choice = |first: Option<usize>| {
        let label = match first.map(|seat| Who::addressed(&draft.seats, seat)) {
            Some(Who::Computer(_, None)) => say!("the-computer"),
            Some(who) => Phrase::from(&who),
            None => say!("take-turns"),
        };
        Forms(state).choice(FirstMove(first), label, first == draft.first)
    };
    Forms(state).labelled(say!("first-move"), [Some(0), Some(1), None].map(choice))
}

fn list(draft: &Setup, state: &State) -> Vec<Row> {
    let (forms, is_table) = (Forms(state), draft.about().kind == GameKind::Table);
    let button = |id, label, name| forms.named_button(id, label, name, is_possible(id, draft));
    let row = |(index, seat): (usize, &Seat)| {
        let number = index + 1;
        // The name keeps its spaces, because the next word may be about to follow.
        let typed = if seat.is_computer() { String::new() } else { seat.clone().into() };
        let placeholder = Phrase::from(&Who::addressed(&draft.seats, index));
        let mut controls = vec![forms.line(
            PlayerName(index),
            say!("player-name", number = number),
            &typed,
            placeholder,
            None,
        )];
        // A room is for people.
        if !draft.has_remote_seat() {
            let kind = seat.level().map_or(say!("person"), |level| level_name(level).capital());
            let name = say!("player-kind", number = number);
            controls.push(forms.stepper(PlayerKind(index), name, kind, None, |step| {
                next_kind(seat, step).is_some()
            }));
        }
        let moves = [
            (
                MovePlayerUp(index),
                say!("move-player-up.label"),
                say!("move-player-up", number = number),
            ),
            (
                MovePlayerDown(index),
                say!("move-player-down.label"),
                say!("move-player-down", number = number),
            ),
            (
                RemovePlayer(index),
                say!("remove-player.label"),
                say!("remove-player", number = number),
            ),
        ];
        controls.extend(
            moves.into_iter().filter(|_| is_table).map(|(id, label, name)| button(id, label, name)),
        );
        forms.unlabelled(controls)
    };
    let mut rows: Vec<Row> = draft.seats.iter().enumerate().map(row).collect();
    rows.extend(
        is_table
            .then(|| forms.unlabelled([button(AddPlayer, say!("add-player"), say!("add-player"))])),
    );
    rows.iter_mut().take(1).for_each(|first| first.label = state.text(say!("players")));
    rows
}

/// The choice under Against that these seats amount to.
fn opponents(seats: &[Seat]) -> ControlId {
    match seats.len() {
        _ if seats.iter().any(Seat::is_remote) => AgainstFriends,
        _ if seats.iter().any(Seat::is_computer) => AgainstComputer,
        0 | 1 => Alone,
        _ => AgainstPeople,
    }
}

/// What an arrow makes of a seat: a level, or with an inner `None` a person.
fn next_kind(seat: &Seat, step: Step) -> Option<Option<Level>> {
    let kinds: Vec<Option<Level>> =
        [None].into_iter().chain(Level::ALL.iter().copied().map(Some)).collect();
    step.among(&kinds, seat.level())
}
