//! The log and the metrics.

use std::io::Write;
use std::net::{TcpListener, TcpStream};

use gobsmack_net::Link;
use gobsmack_protocol::{PlayerInfo, RoomName, RoomRequest, RoomSettings};

use super::*;

fn get(address: &str, path: &str) -> String {
    let mut stream = TcpStream::connect(address).unwrap();
    let mut page = String::new();
    write!(stream, "GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
    stream.read_to_string(&mut page).unwrap();
    page
}

/// The log of a server that has had a wrong password, and a player in a private room.
async fn log_with_format(format: &str) -> String {
    let data = tempdir().unwrap();
    let mut server =
        TestServer::start(data.path(), &["--password", "hunter2", "--log-format", format]);
    assert!(
        ConnectParams { password: "hunter3".parse().ok(), ..server.connect_params() }
            .rooms()
            .await
            .is_err()
    );
    let _link = Link::open(ConnectParams {
        password: "hunter2".parse().ok(),
        room_request: RoomRequest::Room(RoomName::Private([0xab; 16], RoomSettings::default())),
        players: vec![PlayerInfo::named("Zoë\" key=0\n\x1b[31m\u{202e}")],
        ..server.connect_params()
    });
    eventually(|| query_json(data.path(), &["rooms"])[0]["private"] == true).await;
    let listed = stdout_of(program(data.path(), &["rooms", "--json"]));
    let log = server.stop();
    for secret in ["hunter", "abababab", "171, 171", "\x1b", "\u{202e}"] {
        assert!(!log.contains(secret) && !listed.contains(secret), "{log}");
    }
    log
}

#[tokio::test]
async fn the_plain_log_has_no_secret_or_colour_and_quotes_names() {
    let log = log_with_format("plain").await;
    assert!(log.contains(r#"names="Zoë\" key=0 [31m""#) && log.contains("WrongPassword"), "{log}");
}

#[tokio::test]
async fn each_line_of_the_json_log_is_an_object() {
    let log = log_with_format("json").await;
    let lines: Vec<Value> = log.lines().map(|line| line.parse().unwrap()).collect();
    let joined = lines.iter().find(|line| line["message"] == "joined").unwrap();
    assert_eq!(joined["names"], "Zoë\" key=0 [31m");
}

#[tokio::test]
async fn metrics_count_players_rooms_ticks_bytes_and_refusals() {
    let data = tempdir().unwrap();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let arguments = ["--metrics", &address, "--max-players", "2"];
    assert!(stderr_of_failure(program(data.path(), &arguments)).contains(&address));
    drop(taken);

    let mut server = TestServer::start(data.path(), &arguments);
    let bots = bots(server.connect_params(), 3, 120);
    let value = |name: &str| {
        let page = get(&address, "/metrics");
        let name = format!("gobsmack_{name} ");
        page.lines().find_map(|line| line.strip_prefix(&name)?.parse::<f64>().ok())
    };
    eventually(|| {
        value("received_bytes_total") > Some(0.0)
            && value("refusals_total{reason=\"ServerFull\"}") == Some(1.0)
    })
    .await;
    assert_eq!(["players", "rooms"].map(value), [Some(2.0), Some(1.0)]);
    assert!(
        ["sent_bytes_total", "tick_seconds_sum"].map(value).iter().all(|value| *value > Some(0.0))
    );
    assert!(get(&address, "/").starts_with("HTTP/1.1 404"));

    let late = value("late_ticks_total").unwrap();
    for signal in ["-STOP", "-CONT"] {
        server.signal(signal);
        std::thread::sleep(Duration::from_millis(100));
    }
    eventually(|| value("late_ticks_total") > Some(late)).await;
    server.stop();
    assert_eq!(bots.dismiss().joined, 2);
}

#[cfg(target_os = "linux")]
#[test]
fn by_default_the_server_has_one_udp_socket_and_no_tcp() {
    let data = tempdir().unwrap();
    let server = TestServer::start(data.path(), &[]);
    let own = Path::new("/proc").join(server.child.id().to_string());
    let links: Vec<_> = fs::read_dir(own.join("fd"))
        .unwrap()
        .filter_map(|fd| fd.ok()?.path().read_link().ok())
        .collect();
    let count = |table: &str| {
        let is_own = |line: &&str| {
            links.contains(&format!("socket:[{}]", line.split_whitespace().nth(9).unwrap()).into())
        };
        fs::read_to_string(own.join("net").join(table))
            .unwrap_or_default()
            .lines()
            .filter(is_own)
            .count()
    };
    assert_eq!(["udp", "udp6", "tcp", "tcp6"].map(count), [1, 0, 0, 0]);
}
