//! The window among the rest of a desktop: its size, Wayland, and the file dialog.

use ttt_tests::desktop::Window;
use ttt_tests::{Home, wait_for};

#[test]
#[ignore = "needs a display: Xvfb and xdotool"]
fn a_stale_wayland_display_beside_a_working_one_still_opens_the_window() {
    let home = Home::new();
    let mut command = home.command("ttt");
    command.env("WAYLAND_DISPLAY", "wayland-0").env("XDG_RUNTIME_DIR", home.path());
    assert_eq!(Window::open(command).title(), "TicTacToe");
}

#[test]
#[ignore = "needs a display: Xvfb and xdotool"]
fn at_a_scale_of_150_percent_the_window_leaves_room_on_the_screen() {
    let home = Home::new();
    let mut command = home.command("ttt-gui");
    command.env("WINIT_X11_SCALE_FACTOR", "1.5");
    let (width, height) = Window::open(command).size();
    assert!(width == 1200 && (800..=860).contains(&height), "{width}x{height}");
}

#[test]
#[ignore = "needs a display: Xvfb and xdotool"]
fn the_window_opens_at_the_size_that_it_was_left_within_the_screen() {
    let home = Home::new();
    for (left, opened) in [((500, 640), (500, 640)), ((1390, 990), (1344, 860))] {
        let mut window = Window::open(home.command("ttt-gui"));
        window.resize(left);
        window.type_text("q");
        assert_eq!(window.status(), Some(0));
        assert_eq!(Window::open(home.command("ttt-gui")).size(), opened);
    }
}

#[test]
#[ignore = "needs a display: Xvfb, xdotool and zenity"]
fn a_game_is_saved_through_the_systems_own_dialog() {
    let home = Home::new();
    let mut command = home.command("ttt-gui");
    // With no bus there is no portal, and the dialog is zenity's.
    command.env(
        "DBUS_SESSION_BUS_ADDRESS",
        format!("unix:path={}", home.path().join("none").display()),
    );
    let window = Window::open(command);
    window.type_text("4");
    window.press_keys("ctrl+s");
    window.focus_on("zenity");
    wait_for("the save", || {
        window.press_keys("Return");
        home.path().join("tictactoe.json").exists().then_some(())
    });
    assert!(home.run("ttt replay tictactoe.json", "").out.contains("X took cell 4."));
}
