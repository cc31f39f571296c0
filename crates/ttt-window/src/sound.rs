//! The sound of each event: a few soft notes, like those of a wooden xylophone.

use std::f32::consts::TAU;

use ttt_session::{Ending, Event};

/// Samples a second.
pub const SAMPLE_RATE: u32 = 44_100;
/// The loudest that any sample gets, of a possible 1.
const PEAK: f32 = 0.3;
const ATTACK_SECONDS: f32 = 0.004;

/// Notes that follow one another.
#[derive(Clone, Copy, PartialEq)]
struct Tune {
    /// In semitones above middle C.
    notes: &'static [i8],
    /// The seconds before the first, which let the move that caused it be heard.
    delay: f32,
    /// The seconds from one note to the next.
    pace: f32,
    /// The seconds for which each rings.
    ring: f32,
}

fn tune(event: Event) -> Tune {
    let (notes, delay, pace, ring): (&[i8], _, _, _) = match event {
        Event::Moved(_) => (&[7], 0.0, 0.0, 0.11),
        Event::Undone(_) => (&[7, 2], 0.0, 0.05, 0.08),
        Event::Pair(_) => (&[12, 19], 0.12, 0.08, 0.25),
        Event::Mismatch(_) => (&[0, -3], 0.14, 0.1, 0.14),
        Event::Caught(_) => (&[16, 21], 0.0, 0.04, 0.12),
        Event::Escaped(_) => (&[9, 5, 0], 0.0, 0.03, 0.06),
        Event::Missed(_) => (&[-5], 0.0, 0.0, 0.07),
        Event::NextLevel => (&[12, 16, 19], 0.14, 0.07, 0.2),
        Event::Ended(Ending::PersonWon | Ending::Finished) => (&[12, 16, 19, 24], 0.3, 0.11, 0.45),
        Event::Ended(Ending::Drawn) => (&[7, 7], 0.25, 0.16, 0.3),
        Event::Ended(Ending::OpponentWon | Ending::OutOfLives) => (&[7, 4, 0], 0.25, 0.15, 0.35),
    };
    Tune { notes, delay, pace, ring }
}

/// The sound of events that happened together.
pub(crate) fn samples(events: &[Event]) -> Vec<f32> {
    let mut tunes: Vec<Tune> = events.iter().copied().map(tune).collect();
    tunes.dedup();
    let mut samples = Vec::new();
    for Tune { notes, delay, pace, ring } in tunes {
        for (place, &note) in notes.iter().enumerate() {
            add_note(&mut samples, delay + pace * place as f32, note, ring);
        }
    }
    // Notes that overlap are rounded off, and never clipped.
    samples.into_iter().map(|sample| PEAK * (0.7 * sample).tanh()).collect()
}

fn add_note(samples: &mut Vec<f32>, start: f32, note: i8, seconds: f32) {
    let [first, count] = [start, seconds].map(|time| (time * SAMPLE_RATE as f32) as usize);
    samples.resize(samples.len().max(first + count), 0.0);
    let hertz = 261.63 * (f32::from(note) / 12.0).exp2();
    for (index, sample) in samples[first..first + count].iter_mut().enumerate() {
        let time = index as f32 / SAMPLE_RATE as f32;
        let fading = (1.0 - time / seconds).powi(3);
        // The overtone fades faster than the note, as on a wooden bar.
        let wave = (TAU * hertz * time).sin() + 0.25 * fading * (TAU * 3.0 * hertz * time).sin();
        *sample += wave * fading * (time / ATTACK_SECONDS).min(1.0);
    }
}

#[cfg(test)]
mod tests {
    use ttt_session::{Area, Cell, Point};

    use super::*;

    #[test]
    fn each_effect_is_short_soft_without_a_click_and_unlike_the_others() {
        let (cell, corner) = (Cell::new(0), Point { x: 0, y: 0 });
        let area = Area { corner, width: 1, height: 1 };
        let mut events = vec![
            Event::Moved(cell),
            Event::Undone(cell),
            Event::Pair([cell; 2]),
            Event::Mismatch([cell; 2]),
        ];
        events.extend([
            Event::Caught(area),
            Event::Escaped(area),
            Event::Missed(corner),
            Event::NextLevel,
        ]);
        events.extend([Ending::PersonWon, Ending::Drawn, Ending::OpponentWon].map(Event::Ended));
        let mut sounds: Vec<Vec<f32>> = events.iter().map(|&event| samples(&[event])).collect();
        sounds.push(samples(&events));
        for (index, sound) in sounds.iter().enumerate() {
            let peak = sound.iter().copied().map(f32::abs).fold(0.0, f32::max);
            assert!(
                (0.05..=PEAK).contains(&peak) && sound.len() < SAMPLE_RATE as usize * 6 / 5,
                "{index}"
            );
            assert!(sound[0].abs() < 0.001 && sound[sound.len() - 1].abs() < 0.001, "{index}");
            assert!(!sounds[..index].contains(sound), "{index}");
        }
    }
}
