//! Machines that cannot grade, and programs with nothing to grade.

use std::fs::{Permissions, set_permissions};
use std::os::unix::fs::PermissionsExt;

use ttt_tests::{Home, Run};

#[test]
fn a_missing_xvfb_or_window_manager_is_named_with_its_package() {
    for (present, words) in
        [("bin/jwm", "apt install xvfb\n"), ("bin/Xvfb", "apt install openbox\n")]
    {
        let home = Home::new();
        set_permissions(home.write(present, ""), Permissions::from_mode(0o755)).unwrap();
        let mut ttt = home.command("ttt grade window --json -- /bin/true");
        Run::of(ttt.env("PATH", home.path().join("bin")), "").assert_error(1, words);
    }
}

#[test]
#[ignore = "needs a display: Xvfb and openbox"]
fn a_program_that_crashes_before_its_window_is_reported_in_its_own_words() {
    let home = Home::new();
    let script = home.write("crash.sh", "echo no module named board >&2; exit 7");
    let run = Run::of(home.command("ttt grade window -- sh").arg(script), "");
    assert_eq!(run.status, Some(3));
    assert!(
        run.out.contains("incomplete") && run.out.contains("no module named board"),
        "{run:#?}"
    );
}

#[test]
#[ignore = "needs a display: Xvfb and openbox"]
fn a_program_that_hangs_without_a_window_is_given_up_on() {
    let run = Home::new().run("ttt grade window -- sleep 1000", "");
    assert_eq!(run.status, Some(3));
    assert!(run.out.contains("never showed a window"), "{run:#?}");
}
