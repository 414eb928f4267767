//! Flags, variables and the config file.

use super::*;

const EXAMPLE: &str = include_str!("../../../docker/config.example.toml");

fn with_config(text: impl AsRef<[u8]>) -> tempfile::TempDir {
    let data = tempdir().unwrap();
    fs::write(data.path().join("config.toml"), text).unwrap();
    data
}

fn with_variable(mut command: Command, name: &str, value: &str) -> Command {
    command.env(name, value);
    command
}

async fn accepts_password(server: &TestServer, password: &str) -> bool {
    ConnectParams { password: password.parse().ok(), ..server.connect_params() }
        .rooms()
        .await
        .is_ok()
}

#[test]
fn flags_win_over_variables_and_variables_over_the_file() {
    let data = with_config("name = 'file'\nmax_players = 1_000");
    for (flags, variable, name) in [
        (&[][..], "", "file"),
        (&[], "variable", "variable"),
        (&["--name", "flag"], "variable", "flag"),
    ] {
        let _server = TestServer::spawn(with_variable(
            program(data.path(), flags),
            "GOBSMACK_NAME",
            variable,
        ));
        let status = query_json(data.path(), &["health"]);
        assert_eq!((&status["name"], &status["max_players"]), (&json!(name), &json!(1000)));
    }
}

#[test]
fn the_example_has_every_option_and_works_as_it_is_or_with_all_of_them_set() {
    let data = with_config(EXAMPLE);
    let help = stdout_of(program(data.path(), &["--help"]));
    let flags = help.lines().filter_map(|line| line.trim().strip_prefix("--")?.split_once(" <"));
    let missing: Vec<_> = flags
        .map(|(flag, _)| flag)
        .filter(|flag| !EXAMPLE.contains(&format!("#{flag} = ")))
        .collect();
    assert_eq!(missing, ["data-dir", "config"]);
    TestServer::start(data.path(), &[]).stop();

    let set = EXAMPLE.lines().filter_map(|line| line.strip_prefix('#'));
    // A stage belongs to an expedition, and the example's mode is Siege. An objective cannot go with practice.
    let (stage, set): (Vec<_>, Vec<_>) = set
        .filter(|line| line.starts_with(char::is_alphabetic) && !line.starts_with("password-file"))
        .partition(|line| line.starts_with("stage") || line.starts_with("objective"));
    TestServer::start(with_config(stage.join("\n")).path(), &[]).stop();
    let data = with_config(set.join("\n"));
    assert_eq!(
        TestServer::start(data.path(), &["--metrics", "127.0.0.1:0"]).invite.host,
        "play.example.org"
    );
}

#[tokio::test]
async fn files_saved_on_windows_read_the_same() {
    let utf8 = |text: &str| format!("\u{feff}{text}").into_bytes();
    let utf16 =
        |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [utf8, utf16] {
        let data =
            with_config(saved("# Ours\r\nname = \"Zoë's\"\r\npassword-file = 'secret.txt'\r\n"));
        fs::write(data.path().join("secret.txt"), saved("sésame\r\n")).unwrap();
        let server = TestServer::start(data.path(), &[]);
        assert_eq!(query_json(data.path(), &["health"])["name"], "Zoë's");
        assert!(
            accepts_password(&server, "sésame").await && !accepts_password(&server, "sesame").await
        );
    }
}

#[test]
fn a_wrong_key_or_value_is_named_with_its_line() {
    for (line, cause) in [
        ("max-palyers = 8", "no key \"max-palyers\". Did you mean max-players?"),
        ("[server]", "no sections"),
        ("metrics = 9625", "such as 127.0.0.1:9625"),
        ("public-address = 'http://example.org'", "leave out http://"),
        (
            "mode = 'seige'",
            "mode cannot be \"seige\": the modes are expedition, siege, skyway, warren",
        ),
        ("max-players = 0", "max-players cannot be \"0\""),
        ("max-players = 8.5", "max-players takes a whole number"),
        ("log-format = 'xml'", "the choices are plain, json"),
        ("public-address = 'my server'", "is not a host name"),
        ("public-address = '0.0.0.0'", "nobody can call that"),
        ("mode = siege", "quoted"),
        ("NAME = 'again'", "\"name\" is set twice"),
        ("data-dir = 'elsewhere'", "cannot be set in this file"),
        ("version = 2", "this server reads 1"),
    ] {
        let data = with_config(format!("# Ours\r\nname = 'Keep'\r\n{line}\r\n"));
        let message = stderr_of_failure(program(data.path(), &[]));
        assert!(message.contains("config.toml, line 3: ") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_wrong_variable_is_named_and_a_misspelt_one_is_warned_of() {
    let data = tempdir().unwrap();
    let with = |name, value| with_variable(program(data.path(), &[]), name, value);
    assert!(
        stderr_of_failure(with("GOBSMACK_MAX_ROOMS", "many"))
            .contains("GOBSMACK_MAX_ROOMS cannot be \"many\"")
    );
    let log = TestServer::spawn(with("GOBSMACK_NAEM", "hunter2")).stop();
    assert!(log.contains("GOBSMACK_NAEM") && !log.contains("hunter2"));
}

#[test]
fn a_misspelt_password_variable_does_not_leave_the_server_open() {
    let data = tempdir().unwrap();
    for name in ["GOBSMACK_PASWORD", "GOBSMACK_PASS", "GOBSMACK_PASSWORDFILE"] {
        let message = stderr_of_failure(with_variable(program(data.path(), &[]), name, "hunter2"));
        assert!(message.contains(name) && !message.contains("hunter2"), "{message}");
    }
}

#[test]
fn a_config_under_nearly_the_right_name_stops_the_server_and_the_log_names_the_one_that_was_read() {
    for name in [
        "config.toml.txt",
        "Config.TOML.TXT",
        "config.txt",
        "config.toml.toml",
        "config (1).toml",
        "config-office.toml",
        "gobsmack.toml",
        "config.example.toml",
    ] {
        let data = tempdir().unwrap();
        fs::write(data.path().join(name), "password = 'hunter2'").unwrap();
        assert!(stderr_of_failure(program(data.path(), &[])).contains(name), "{name}");
    }
    let data = with_config("name = 'Keep'");
    let copy = data.path().join("config.toml.txt");
    fs::write(&copy, "password = 'hunter2'").unwrap();
    assert!(stderr_of_failure(program(data.path(), &[])).contains("config.toml.txt"));
    fs::rename(copy, data.path().join("config.toml.bak")).unwrap();
    let file = data.path().join("config.toml");
    let log = TestServer::start(data.path(), &[]).stop();
    assert!(log.contains(&format!("read the config file={file:?}")), "{log}");
    fs::remove_file(file).unwrap();
    fs::write(data.path().join("config.example.toml"), EXAMPLE).unwrap();
    assert!(TestServer::start(data.path(), &[]).stop().contains("found no config file"));
}

#[test]
fn a_config_file_can_name_the_data_folder_for_the_server_and_its_commands() {
    let home = with_config("data-dir = 'kept'");
    let command = |arguments: &[&str]| {
        let mut command = program(home.path(), arguments);
        command
            .env_remove("GOBSMACK_DATA_DIR")
            .arg("--config")
            .arg(home.path().join("config.toml"));
        command
    };
    let server = TestServer::spawn(command(&[]));
    assert_eq!(stdout_of(command(&["invite"])).trim(), server.invite.to_string());
    assert!(home.path().join("kept/key.pem").exists());
}

#[test]
fn a_password_that_cannot_be_used_stops_the_server_and_is_not_printed() {
    for config in [
        "password = \"hunter2",
        "password = hunter2",
        "password = ['hunter2']",
        "password = \"hunter2\\nb\"",
        "password = ''",
        "password-file = 'missing'",
        "password = 'hunter2'\npassword-file = 'x'",
    ] {
        let data = with_config(config);
        assert!(!stderr_of_failure(program(data.path(), &[])).contains("hunter2"));
    }
    let help = with_variable(program(Path::new("."), &["--help"]), "GOBSMACK_PASSWORD", "hunter2");
    assert!(!stdout_of(help).contains("hunter2"));
}

#[tokio::test]
async fn a_password_flag_wins_over_a_password_file_in_the_config() {
    let data = with_config("password-file = 'missing'");
    assert!(
        accepts_password(&TestServer::start(data.path(), &["--password", "-flag"]), "-flag").await
    );
}

#[test]
fn a_password_that_compose_has_lost_does_not_leave_the_server_open() {
    let data = tempdir().unwrap();
    let with = |password| with_variable(program(data.path(), &[]), "GOBSMACK_PASSWORD", password);
    TestServer::spawn(with("hunter2")).stop();
    assert!(stderr_of_failure(with("")).contains("drop-password"));
    stdout_of(program(data.path(), &["drop-password"]));
    let _server = TestServer::spawn(with(""));
    assert_eq!(query_json(data.path(), &["health"])["password"], false);
}
