use std::collections::HashMap;

use proptest::prelude::*;
use ttt_core::memory::{Card, Deal, DealError, Face, Memory, TurnError};
use ttt_core::{Cell, Size, Tier};

use crate::ms;

/// Four cards in a row: A, B, A, B.
fn game(players: usize, turned: &[usize]) -> Memory {
    let deal = Deal::new(Size::new(4, 1).unwrap(), [0, 1, 0, 1].map(Face::new).to_vec()).unwrap();
    let mut game = Memory::new(deal, players, ms(1000));
    for &cell in turned {
        game.turn(Cell::new(cell), ms(500)).unwrap();
    }
    game
}

fn up(game: &Memory) -> usize {
    game.cards().iter().filter(|card| matches!(card, Card::Up(_))).count()
}

#[test]
fn tier_c_never_covers_a_card_and_only_a_plus_has_a_second_player() {
    for (tier, still_up, player) in
        [(Tier::C, 2, 0), (Tier::B, 0, 0), (Tier::A, 0, 0), (Tier::APlus, 0, 1)]
    {
        let deal = Deal::unshuffled(Size::new(4, 1).unwrap(), 9).unwrap();
        assert_eq!(deal.faces(), [0, 1, 0, 1].map(Face::new));
        let mut game = Memory::in_tier(tier, deal, ms(1000));
        for cell in [0, 1] {
            game.turn(Cell::new(cell), ms(0)).unwrap();
        }
        game.advance(ms(1000));
        assert_eq!((up(&game), game.player(), game.clock(ms(1000))), (still_up, player, None));
        assert_eq!(tier.shuffles(), tier >= Tier::A);
    }
}

#[test]
fn a_pair_scores_one_stays_up_and_the_player_goes_again() {
    let game = game(2, &[0, 2]);
    assert_eq!((game.scores(), game.player()), (&[1, 0][..], 0));
    assert_eq!(game.card(Cell::new(2)), Some(Card::Matched(Face::new(0))));
}

#[test]
fn a_card_does_not_match_itself() {
    let mut game = game(1, &[0]);
    assert_eq!(game.turn(Cell::new(0), ms(600)), Err(TurnError::FaceUp));
    assert_eq!((game.scores(), up(&game)), (&[0][..], 1));
}

#[test]
fn a_mismatch_blocks_the_table_then_is_covered_and_passes_the_turn() {
    let mut game = game(2, &[0, 1]);
    assert_eq!(game.turn(Cell::new(2), ms(1499)), Err(TurnError::Peeking));
    assert_eq!((up(&game), game.player()), (2, 0));
    game.advance(ms(1500));
    assert_eq!((up(&game), game.player(), game.deadline()), (0, 1, None));
}

#[test]
fn only_a_lone_player_has_a_clock_and_the_last_pair_stops_it() {
    assert_eq!(game(2, &[0]).clock(ms(900)), None);
    assert_eq!(game(1, &[]).clock(ms(900)), Some(ms(0)));
    let mut solo = game(1, &[0, 2, 1]);
    assert_eq!(solo.clock(ms(900)), Some(ms(400)));
    solo.turn(Cell::new(3), ms(2500)).unwrap();
    assert_eq!((solo.clock(ms(9000)), solo.winners()), (Some(ms(2000)), vec![0]));
}

#[test]
fn a_deal_needs_even_columns_enough_entries_and_pairs() {
    let size = |cols, rows| Size::new(cols, rows).unwrap();
    assert_eq!(Deal::check(size(2, 1), 1), Ok(()));
    assert_eq!(Deal::check(size(3, 2), 9), Err(DealError::OddColumns(size(3, 2))));
    assert_eq!(
        Deal::check(size(4, 4), 7),
        Err(DealError::DeckTooSmall { size: size(4, 4), deck: 7 })
    );
    let four_of_a_kind = vec![Face::new(0); 4];
    assert_eq!(Deal::new(size(2, 2), four_of_a_kind), Err(DealError::NotPairs(size(2, 2))));
}

#[test]
fn deals_are_uniformly_random() {
    let mut counts: HashMap<Vec<Face>, f64> = HashMap::new();
    for seed in 0..36_000 {
        let deal = Deal::random(Size::new(2, 2).unwrap(), 4, seed).unwrap();
        *counts.entry(deal.faces().to_vec()).or_default() += 1.0;
    }
    assert_eq!(counts.len(), 36, "six choices of pairs, six layouts each");
    let chi_squared: f64 = counts.values().map(|n| (n - 1000.0).powi(2) / 1000.0).sum();
    assert!(chi_squared < 66.6, "{chi_squared} is past the 0.1% point for 35 degrees of freedom");
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn the_table_stays_consistent_under_any_input_and_time(
        seed: u64,
        players in 1..5usize,
        steps in prop::collection::vec((0..9usize, 0..900u64), 0..300),
    ) {
        let deal = Deal::random(Size::new(4, 2).unwrap(), 10, seed).unwrap();
        let mut game = Memory::new(deal.clone(), players, ms(700));
        let mut now = ms(0);
        for (cell, wait) in steps {
            now += ms(wait);
            game.advance(now);
            let before = game.clone();
            match game.turn(Cell::new(cell), now) {
                Ok(face) => prop_assert_eq!(face, deal.faces()[cell]),
                Err(_) => prop_assert_eq!(&game, &before),
            }
            let matched = game.cards().iter().filter(|card| matches!(card, Card::Matched(_))).count();
            prop_assert_eq!(matched, 2 * game.scores().iter().sum::<usize>());
            prop_assert!(up(&game) <= 2);
            prop_assert_eq!(up(&game) == 2, game.deadline().is_some_and(|at| at > now));
            prop_assert_eq!(game.is_over(), matched == 8);
            prop_assert_eq!(game.is_over(), !game.winners().is_empty());
            let covered = game.turns() - matched / 2 - up(&game) / 2;
            prop_assert_eq!(game.player(), covered % players);
        }
    }
}

#[test]
fn a_pair_belongs_to_the_player_who_found_it() {
    let deal = Deal::new("4x1".parse().unwrap(), [0, 1, 0, 1].map(Face::new).to_vec()).unwrap();
    let mut game = Memory::new(deal, 2, ms(0));
    for cell in [0, 1, 0, 2] {
        game.turn(Cell::new(cell), ms(0)).unwrap();
    }
    let takers = [0, 1, 2, 3, 4].map(|cell| game.taker(Cell::new(cell)));
    assert_eq!(takers, [Some(1), None, Some(1), None, None]);
}
