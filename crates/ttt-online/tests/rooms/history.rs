//! All that the players of one room have been shown, and what must be true of it.

use std::collections::{BTreeMap, BTreeSet};

use ttt_core::Cell;
use ttt_games::room::{HOST, Proposal, Request, Snapshot};
use ttt_games::{Play, Record};

use crate::tab::Seen;

#[derive(Default)]
pub(crate) struct History {
    /// Each position that any player has seen, by its version.
    positions: BTreeMap<u64, Snapshot>,
    /// The host's games, by the id of the request that dealt each.
    deals: BTreeMap<u64, Record>,
    /// Each agreement: the device, the version that it saw, and what it agreed to.
    agreements: Vec<(usize, u64, Proposal)>,
    /// Each move that a device has asked for and has not been told the fate of, with its version.
    moves: Vec<(usize, u64, Cell)>,
    /// The messages to each device since its last news.
    unchecked: [Vec<String>; 3],
    pub(crate) undos: usize,
}

impl History {
    pub(crate) fn add(&mut self, device: usize, seen: Seen) {
        match seen {
            Seen::Opened(game) => drop(self.deals.insert(0, game)),
            Seen::Asked(id, Request::Deal { game, .. }) => drop(self.deals.insert(id, *game)),
            Seen::Asked(_, Request::Agree { version, to, .. }) => {
                self.agreements.push((device, version, to))
            }
            Seen::Asked(_, Request::Move { version, cell }) => {
                self.moves.push((device, version, Cell::new(cell)))
            }
            Seen::Asked(..) => {}
            Seen::Message(text) => self.unchecked[device].push(text),
            Seen::Room(known) => {
                let first = self.positions.entry(known.state.version).or_insert((*known).clone());
                assert_eq!(first.game.moves, known.game.moves, "one version is one position");
                self.check_cards(device, &known);
            }
        }
    }

    /// A device has told its player that something did not count, or is still on its way.
    pub(crate) fn excuse_moves_of(&mut self, device: usize) {
        self.moves.retain(|&(other, ..)| other != device);
    }

    /// The seed of the latest game that any player has seen.
    pub(crate) fn live_seed(&self) -> Option<u64> {
        let latest = self.positions.values().next_back()?;
        Some(self.deals[&latest.state.dealt_by].seed).filter(|_| !is_over(latest))
    }

    /// A guest has the true card at each cell that has been turned, and no other card.
    fn check_cards(&mut self, device: usize, known: &Snapshot) {
        let messages = std::mem::take(&mut self.unchecked[device]).concat();
        let dealt = &self.deals[&known.state.dealt_by];
        let (Some(truth), Some(deal), true) = (&dealt.deal, &known.game.deal, known.seat != HOST)
        else {
            return;
        };
        assert!(known.game.cells().all(|cell| deal.entry(cell) == truth.entry(cell)));
        let turned: BTreeSet<&str> = known.game.cells().map(|it| &*truth.entry(it).name).collect();
        assert!(deal.entries().iter().all(|it| it.name.is_empty() || turned.contains(&*it.name)));
        assert!(!messages.contains(&dealt.seed.to_string()));
    }

    /// Each position goes on from the one before it, unless all players have agreed otherwise. So
    /// every move that anyone saw accepted is in the game.
    pub(crate) fn check(&mut self) {
        let positions: Vec<&Snapshot> = self.positions.values().collect();
        for (index, [before, after]) in positions.array_windows().enumerate() {
            // A player may have agreed just behind a move of their own.
            let since = positions[index.saturating_sub(2)].state.version..=before.state.version;
            let all_agreed = |proposal| {
                let agreed =
                    self.agreements.iter().filter(|it| since.contains(&it.1) && it.2 == proposal);
                agreed.map(|it| it.0).collect::<BTreeSet<_>>().len() == before.presence.len()
            };
            let (old, new) = (&before.game.moves, &after.game.moves);
            if before.state.deal != after.state.deal {
                assert!(after.state.deal == before.state.deal + 1 && all_agreed(Proposal::New));
            } else if !new.starts_with(old) {
                assert!(all_agreed(Proposal::Undo), "{old:?} became {new:?}");
                assert!(new.starts_with(&old[..old.len().saturating_sub(2)]));
                self.undos += 1;
            }
        }
        for &(device, version, cell) in &self.moves {
            let before = &self.positions[&version];
            let has_it = |later: &Snapshot| {
                let mut added = later.game.cells().skip(before.game.moves.len()).take(2);
                later.state.deal == before.state.deal && added.any(|it| it == cell)
            };
            let is_played = self.positions.range(version..).any(|(_, later)| has_it(later));
            assert!(is_played, "device {device} was never told what became of {cell} at {version}");
        }
    }

    pub(crate) fn latest(&self) -> &Snapshot {
        self.positions.values().next_back().unwrap()
    }

    pub(crate) fn positions(&self) -> usize {
        self.positions.len()
    }
}

fn is_over(known: &Snapshot) -> bool {
    Play::new(known.game.clone()).unwrap().is_over()
}
