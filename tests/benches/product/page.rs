//! The built site, in Chromium.

use std::fs::DirEntry;
use std::io;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;
use ttt_core::tictactoe::{Rules, TicTacToe};
use ttt_engine::{Budget, Level};
use ttt_session::search::{Answer, Question, Search};
use ttt_tests::web::{Chromium, Site, Tab};

use crate::{median, seconds};

/// Notes when the first cell can be pressed, and counts the frames that the browser gives.
const WATCH: &str = "
    new MutationObserver(() => document.querySelector('#mirror button') && (window.playable ??= performance.now()))
        .observe(document, { childList: true, subtree: true });
    const request = requestAnimationFrame.bind(window);
    window.frameCount = 0;
    window.requestAnimationFrame = callback => (frameCount++, request(callback));";

pub(crate) fn page() {
    let site = Site::serve();
    let gzipped = |file: io::Result<DirEntry>| {
        let gzip = Command::new("gzip").arg("-c").arg(file.unwrap().path()).output();
        gzip.unwrap().stdout.len() as f64
    };
    let first_visit = |_| {
        let browser = Chromium::start(&[]);
        let tab = Tab::new(&browser);
        tab.before_each_page(WATCH);
        // The browser's own start is not the page's.
        sleep(Duration::from_secs(2));
        tab.go_to(&site.address);
        tab.eval("playable").as_f64().unwrap()
    };
    println!(
        "  playable after {:.0} ms on a first visit",
        median((0..9).map(first_visit).collect())
    );

    let browser = Chromium::start(&[]);
    let tab = Tab::new(&browser);
    tab.before_each_page(WATCH);
    tab.go_to(&site.address);
    let files = site.file("").read_dir().unwrap();
    println!("  the whole site: {:.2} MB gzipped", files.map(gzipped).sum::<f64>() / 1e6);

    tab.click("Cell 4");
    sleep(Duration::from_secs(2));
    tab.eval("frameCount = 0");
    sleep(Duration::from_secs(10));
    println!("  frames in 10 s at rest: {}", tab.eval("frameCount"));
    for size in ["5", "15", "25"] {
        computer_moves(&tab, size);
    }
}

/// The same searches here and in the page's worker, whose start is part of the first.
fn computer_moves(tab: &Tab, size: &str) {
    tab.eval(
        "(async () => window.searcher = new (await import('./searcher.js'))
            .Searcher(await WebAssembly.compileStreaming(fetch('ttt_web_bg.wasm'))))()",
    );
    let mut game = TicTacToe::new(Rules::for_size(size.parse().unwrap()).unwrap());
    let (mut native, mut in_page) = (0.0, 0.0);
    while game.outcome().is_none() && game.moves().len() < 12 {
        let search =
            Search { question: Question::Move(Level::Perfect), game: game.clone(), seed: 1 };
        let (mut here, mut there) = (None, Value::Null);
        native += seconds(|| here = search.run(&mut Budget::unlimited()));
        in_page +=
            seconds(|| there = tab.eval(&format!("searcher.search({:?})", search.to_json())));
        assert_eq!(search.answer_from_json(there.as_str().unwrap()), here);
        let Some(Answer::Move(cell)) = here else { panic!("no move") };
        game.play(cell).unwrap();
    }
    println!(
        "  perfect's moves on {size}x{size}: {in_page:.2} s, {:.2} times native",
        in_page / native
    );
}
