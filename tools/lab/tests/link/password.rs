//! A server with a password.

use gobsmack_protocol::{Board, Difficulty, Mode, ServerMessage};
use gobsmack_transport::{
    Address, Fingerprint, MAX_SERVER_FRAME, ServerKey, answer_greeting, challenge_client,
    read_frame, send_no_challenge, status,
};

use quinn::{RecvStream, SendStream};
use tokio::sync::mpsc;

use super::*;

const PASSWORD: &str = "open sesame";

fn start_with_password(conditions: LinkConditions) -> Testbed {
    Testbed::start(Config { password: PASSWORD.parse().ok(), ..config() }, conditions)
}

fn with(testbed: &Testbed, password: &str) -> ConnectParams {
    ConnectParams { password: password.parse().ok(), ..testbed.connect_params() }
}

async fn guess(testbed: &mut Testbed, password: &str, why: CloseReason) {
    let params = with(testbed, password);
    assert_refused(testbed, params, why).await;
}

#[tokio::test(start_paused = true)]
async fn a_missing_and_a_wrong_password_each_have_their_message() {
    let mut testbed = start_with_password(LinkConditions::bad());
    guess(&mut testbed, "", CloseReason::PasswordNeeded).await;
    guess(&mut testbed, "open", CloseReason::WrongPassword).await;
    let params = with(&testbed, PASSWORD);
    assert_admitted(&mut testbed, params).await;
}

#[tokio::test(start_paused = true)]
async fn rooms_and_scores_need_the_password_and_status_does_not() {
    let testbed = start_with_password(LinkConditions::default());
    let board = Board::current(Mode::Siege, Difficulty::Normal, 1);
    for (password, allowed) in [("", false), ("open", false), (PASSWORD, true)] {
        let params = with(&testbed, password);
        assert_eq!(
            (params.rooms().await.is_ok(), params.leaderboard(board).await.is_ok()),
            (allowed, allowed)
        );
    }
    assert!(status(&testbed.network(), &testbed.invite).await.unwrap().password);
}

#[tokio::test(start_paused = true)]
async fn guessing_locks_out_its_own_address_for_a_while_and_nobody_who_is_playing() {
    let mut testbed = start_with_password(LinkConditions::default());
    let playing = with(&testbed, PASSWORD);
    assert_admitted(&mut testbed, playing.clone()).await;
    for _ in 0..20 {
        guess(&mut testbed, "open", CloseReason::WrongPassword).await;
    }
    guess(&mut testbed, PASSWORD, CloseReason::TooManyGuesses).await;
    assert_admitted(&mut testbed, playing).await;
    testbed.run(30.0).await;
    guess(&mut testbed, "open", CloseReason::WrongPassword).await;
    guess(&mut testbed, PASSWORD, CloseReason::TooManyGuesses).await;
    connect_from(&testbed, 2);
    let params = with(&testbed, PASSWORD);
    assert_admitted(&mut testbed, params).await;
}

#[tokio::test(start_paused = true)]
async fn no_password_goes_to_a_server_with_another_key() {
    let mut testbed = start_with_password(LinkConditions::default());
    let address = Address { fingerprint: Some(Fingerprint([7; 16])), ..testbed.invite.clone() };
    let params = ConnectParams { address, ..with(&testbed, "for another server") };
    assert!(params.rooms().await.is_err());
    assert!(refusal_message(&mut testbed, params).await.contains("not the expected"));
    assert_eq!(refusal_count(&testbed, "WrongPassword").await, 0);
    guess(&mut testbed, "for another server", CloseReason::WrongPassword).await;
    assert_eq!(refusal_count(&testbed, "WrongPassword").await, 1);
}

/// A connection to a server of the test's own, whose request has been read.
struct Intercepted {
    connection: Connection,
    send: SendStream,
    recv: RecvStream,
    request: Vec<u8>,
}

async fn raw_frame(recv: &mut RecvStream) -> Vec<u8> {
    let mut length = [0; 4];
    recv.read_exact(&mut length).await.unwrap();
    let mut body = vec![0; u32::from_le_bytes(length) as usize];
    recv.read_exact(&mut body).await.unwrap();
    [&length[..], &body].concat()
}

/// Gives parameters, with the right password, for a server that does not know it.
fn impostor(testbed: &Testbed) -> (ConnectParams, mpsc::UnboundedReceiver<Intercepted>) {
    let place = "127.0.0.1:7".parse().unwrap();
    let port = testbed.network().listen(place, &ServerKey::generate()).unwrap();
    let (requests, intercepted) = mpsc::unbounded_channel();
    tokio::spawn(async move {
        while let Some(incoming) = port.endpoint.accept().await {
            let connection = incoming.await.unwrap();
            let (mut send, mut recv) = connection.accept_bi().await.unwrap();
            answer_greeting(&mut send, &mut recv).await.unwrap();
            let request = raw_frame(&mut recv).await;
            requests.send(Intercepted { connection, send, recv, request }).ok();
        }
    });
    (ConnectParams { address: place.into(), ..with(testbed, PASSWORD) }, intercepted)
}

fn holds_password(bytes: &[u8]) -> bool {
    bytes.windows(PASSWORD.len()).any(|window| window == PASSWORD.as_bytes())
}

#[tokio::test(start_paused = true)]
async fn a_server_that_asks_for_no_password_gets_the_same_bytes_as_from_a_player_with_none() {
    let mut testbed = start_with_password(LinkConditions::default());
    let (params, mut requests) = impostor(&testbed);
    let mut heard = Vec::new();
    for params in [params.clone(), ConnectParams { password: None, ..params }] {
        testbed.connect(params, InputSource::idle());
        let mut conn = requests.recv().await.unwrap();
        assert!(!holds_password(&conn.request));
        send_no_challenge(&mut conn.send).await.unwrap();
        let more = tokio::time::timeout(Duration::from_secs(2), raw_frame(&mut conn.recv)).await;
        assert!(more.is_err());
        heard.push(conn.request);
    }
    assert_eq!(heard[0], heard[1]);
}

#[tokio::test(start_paused = true)]
async fn a_server_that_cannot_prove_the_password_is_not_joined_and_gets_one_guess() {
    for ending in [None, Some(CloseReason::Busy)] {
        let mut testbed = start_with_password(LinkConditions::default());
        let (params, mut requests) = impostor(&testbed);
        testbed.connect(params, InputSource::idle());
        let Intercepted { connection, mut send, mut recv, .. } = requests.recv().await.unwrap();
        let guess = "open sesam".parse().unwrap();
        let proof = challenge_client(&connection, &mut send, &mut recv, &guess).await.unwrap();
        assert!(proof.is_none());
        match ending {
            None => write_frame(&mut send, &vec![0_u8; 32]).await.unwrap(),
            Some(why) => gobsmack_transport::close_with(&connection, why),
        }
        testbed.run(10.0).await;
        assert_eq!(
            testbed.clients[0].close_message(),
            Some(LinkError::PasswordUnproven.to_string())
        );
        assert!(requests.is_empty() && !LinkError::PasswordUnproven.is_transient());
    }
}

#[tokio::test(start_paused = true)]
async fn a_proof_that_is_relayed_to_the_real_server_is_wrong_there() {
    let mut testbed = start_with_password(LinkConditions::default());
    let (params, mut requests) = impostor(&testbed);
    testbed.connect(params, InputSource::idle());
    let mut victim = requests.recv().await.unwrap();
    let mut real = dial(&testbed.network(), &testbed.invite).await.unwrap();
    real.send.write_all(&victim.request).await.unwrap();
    victim.send.write_all(&raw_frame(&mut real.recv).await).await.unwrap();
    let response = raw_frame(&mut victim.recv).await;
    assert!(!holds_password(&response));
    real.send.write_all(&response).await.unwrap();
    let answer = read_frame::<Vec<u8>>(&mut real.recv, MAX_SERVER_FRAME).await;
    assert!(matches!(answer, Err(LinkError::Closed(CloseReason::WrongPassword))), "{answer:?}");
}

#[tokio::test(start_paused = true)]
async fn more_players_than_the_limit_on_guesses_get_in_at_once() {
    let mut testbed = start_with_password(LinkConditions::bad());
    (0..32).for_each(|_| testbed.connect(with(&testbed, PASSWORD), InputSource::idle()));
    testbed.until(|testbed| testbed.clients.iter().all(|client| client.is_playing())).await;
    assert_eq!(testbed.lobby().status().await.unwrap().players, 32);
}

#[tokio::test(start_paused = true)]
async fn a_server_that_let_a_player_in_freely_gets_no_guess_by_making_them_call_again() {
    let mut testbed = start_with_password(LinkConditions::default());
    let welcome: Welcome = {
        let mut conn = dial(&testbed.network(), &testbed.invite).await.unwrap();
        conn.request(&hello(0), PASSWORD.parse().ok().as_ref()).await.unwrap()
    };
    let (params, mut requests) = impostor(&testbed);
    testbed.connect(params, InputSource::idle());
    let mut first = requests.recv().await.unwrap();
    send_no_challenge(&mut first.send).await.unwrap();
    write_frame(&mut first.send, &welcome).await.unwrap();
    write_frame(&mut first.send, &ServerMessage::Vacancy).await.unwrap();
    let Intercepted { connection, mut send, mut recv, .. } = requests.recv().await.unwrap();
    let answer =
        challenge_client(&connection, &mut send, &mut recv, &PASSWORD.parse().unwrap()).await;
    assert!(matches!(answer, Err(LinkError::Closed(CloseReason::PasswordNeeded))));
}
