//! Beyond loopback, in network namespaces that lead nowhere else; and behind a proxy that adds TLS.

use std::net::{TcpListener, TcpStream};
use std::process::Command;

use ttt_tests::rooms::Program;
use ttt_tests::terminal::Terminal;
use ttt_tests::{Home, Run, binary, wait_for};

const HOLD: &str = "sh -c 'ip link set lo up && echo ready && exec cat'";

/// A computer and a phone with a cable between them. The computer also has a container's bridge.
struct Lan {
    home: Home,
    machines: [Program; 2],
}

impl Lan {
    fn new() -> Self {
        let home = Home::new();
        let start = |line: String| {
            let holder = Program::spawn(&mut shell(&home, &line));
            holder.wait_for("ready");
            holder
        };
        let computer = start(format!("unshare --map-root-user --net {HOLD}"));
        let phone = start(format!("{} unshare --net {HOLD}", inside(&computer)));
        let up = |name, address| {
            format!("ip address add {address}/24 dev {name} && ip link set {name} up")
        };
        let cables = format!(
            "ip link add docker0 type veth peer name inner && ip link set inner up && {} && \
             ip link add wlan0 type veth peer name wlan1 netns {} && {}",
            up("docker0", "172.17.0.1"),
            phone.pid(),
            up("wlan0", "192.168.7.1"),
        );
        for (machine, script) in [(&computer, cables), (&phone, up("wlan1", "192.168.7.2"))] {
            let run =
                Run::of(&mut shell(&home, &format!("{} sh -c '{script}'", inside(machine))), "");
            assert_eq!(run.status, Some(0), "{run:?}");
        }
        let lan = Self { home, machines: [computer, phone] };
        let links = format!("{} ip -brief link show wlan0", inside(&lan.machines[0]));
        wait_for("the cable", || {
            Run::of(&mut shell(&lan.home, &links), "").out.contains(" UP ").then_some(())
        });
        lan
    }

    fn line(&self, machine: usize, arguments: &str) -> String {
        format!("{} {} {arguments}", inside(&self.machines[machine]), binary("ttt").display())
    }

    fn on_computer(&self, arguments: &str) -> Program {
        Program::spawn(&mut shell(&self.home, &self.line(0, arguments)))
    }

    fn join_from_phone(&self, link: &str, moves: &str) -> Run {
        Run::of(&mut shell(&self.home, &self.line(1, &format!("join '{link}'"))), moves)
    }
}

fn inside(holder: &Program) -> String {
    format!("nsenter --target {} --user --net --preserve-credentials", holder.pid())
}

fn shell(home: &Home, line: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("PATH=$PATH:/usr/sbin; exec {line}")]);
    shell.current_dir(home.path()).env_clear().envs(home.environment());
    shell
}

#[test]
#[ignore = "needs iproute2 and network namespaces"]
fn another_device_comes_in_only_with_lan_and_by_the_likeliest_address() {
    let lan = Lan::new();
    let closed = lan.on_computer("host");
    let link = closed.link().replace("127.0.0.1", "192.168.7.1");
    lan.join_from_phone(&link, "").assert_error(1, "refused");

    let mut open = lan.on_computer("host --lan");
    open.type_in("0 1 2");
    assert!(open.link().starts_with("http://192.168.7.1:"));
    open.wait_for("On another of this computer's networks: http://172.17.0.1:");
    assert_eq!(lan.join_from_phone(&open.link(), "3\n4\n").last_line(), "X wins.");
    assert!(lan.on_computer("serve --lan").link().starts_with("http://192.168.7.1:"));
}

#[test]
#[ignore = "needs iproute2 and network namespaces"]
fn nothing_listens_until_a_friends_device_is_chosen_and_then_the_network_is_let_in() {
    let lan = Lan::new();
    let mut command = Terminal::command(&lan.home, "ttt");
    *command.get_argv_mut() = lan.line(0, "-f tui").split(' ').map(Into::into).collect();
    let mut terminal = Terminal::spawn(command, (80, 24));
    terminal.click_on("Tic-tac-toe");
    terminal.click_on("A friend's device");
    terminal.wait_for("Play opens this computer to other devices");
    let sockets =
        std::fs::read_to_string(format!("/proc/{}/net/tcp", lan.machines[0].pid())).unwrap();
    assert_eq!(sockets.lines().count(), 1, "{sockets}");
    terminal.click_on("[ Play");
    terminal.wait_for("http://192.168.7.1:");
    let screen = terminal.contents();
    let link = screen.split_whitespace().find(|word| word.starts_with("http")).unwrap();
    let guest = Program::spawn(&mut shell(&lan.home, &lan.line(1, &format!("join '{link}'"))));
    terminal.wait_for("Your turn");
    terminal.send("4");
    guest.wait_for("X took cell 4.");
}

#[test]
#[ignore = "needs nginx and openssl"]
fn a_game_is_played_through_the_manuals_proxy_and_only_with_a_trusted_certificate() {
    let ((_server, site), home) = (super::serve(""), Home::new());
    let made = home.shell(
        "key='-newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc'
         openssl req -x509 $key -subj /CN=school -keyout ca.key -out ca.pem &&
         openssl req -x509 $key -subj /CN=ttt -keyout key.pem -out cert.pem -CA ca.pem -CAkey ca.key \
           -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE",
    );
    assert_eq!(made.status, Some(0), "{made:?}");
    let page = include_str!("../../../../docs/rooms.md");
    let location = page.split("```nginx").nth(1).unwrap().split("```").next().unwrap();
    let location = location.replace("http://127.0.0.1:8080/", &site);
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|it| format!("{it}_temp_path .;"))
        .concat();
    let server = format!(
        "listen {address} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem; {location}"
    );
    home.write("nginx.conf", format!("daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {folders} server {{ {server} }} }}"));
    let _proxy = Program::spawn(&mut shell(&home, "nginx -p \"$PWD\" -c nginx.conf -e stderr"));
    wait_for("nginx", || TcpStream::connect(address).ok());

    let trusting =
        |line: String| Program::spawn(home.command(&line).env("SSL_CERT_FILE", "ca.pem"));
    let mut host = trusting(format!("ttt host --on https://{address}/ttt/"));
    assert!(host.link().starts_with(&format!("https://{address}/ttt/?room=")));
    home.run(&format!("ttt join {}", host.link()), "").assert_error(1, "certificate");
    let mut guest = trusting(format!("ttt join {}", host.link()));
    host.type_in("0 1 2");
    guest.type_in("3 4");
    assert_eq!([host.finish().last_line(), guest.finish().last_line()], ["X wins."; 2]);
}
