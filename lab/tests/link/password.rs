//! A server with a password.

use gobsmack_link::{Address, Fingerprint, status};
use gobsmack_protocol::{Board, Difficulty, Mode};

use super::*;

const RIGHT: &str = "open sesame";

fn locked(weather: Weather) -> Site {
    Site::open(Config { password: RIGHT.parse().ok(), ..config() }, weather)
}

fn with(site: &Site, password: &str) -> Ticket {
    Ticket { password: password.parse().ok(), ..site.ticket() }
}

async fn guess(site: &mut Site, password: &str, why: Farewell) {
    let ticket = with(site, password);
    assert_refused(site, ticket, why).await;
}

#[tokio::test(start_paused = true)]
async fn a_missing_and_a_wrong_password_each_have_their_message() {
    let mut site = locked(Weather::bad());
    guess(&mut site, "", Farewell::PasswordNeeded).await;
    guess(&mut site, "open", Farewell::WrongPassword).await;
    let ticket = with(&site, RIGHT);
    assert_admitted(&mut site, ticket).await;
}

#[tokio::test(start_paused = true)]
async fn rooms_and_scores_need_the_password_and_status_does_not() {
    let site = locked(Weather::default());
    let board = Board { mode: Mode::Siege, difficulty: Difficulty::Normal, party: 1 };
    for (password, allowed) in [("", false), ("open", false), (RIGHT, true)] {
        let ticket = with(&site, password);
        assert_eq!(
            (ticket.rooms().await.is_ok(), ticket.leaderboard(board).await.is_ok()),
            (allowed, allowed)
        );
    }
    assert!(status(&site.network(), &site.invite).await.unwrap().password);
}

#[tokio::test(start_paused = true)]
async fn guessing_locks_out_its_own_address_for_a_while_and_nobody_who_is_playing() {
    let mut site = locked(Weather::default());
    let playing = with(&site, RIGHT);
    assert_admitted(&mut site, playing.clone()).await;
    for _ in 0..20 {
        guess(&mut site, "open", Farewell::WrongPassword).await;
    }
    guess(&mut site, RIGHT, Farewell::TooManyGuesses).await;
    assert_admitted(&mut site, playing).await;
    site.run(30.0).await;
    guess(&mut site, "open", Farewell::WrongPassword).await;
    guess(&mut site, RIGHT, Farewell::TooManyGuesses).await;
    move_to(&site, 2);
    let ticket = with(&site, RIGHT);
    assert_admitted(&mut site, ticket).await;
}

#[tokio::test(start_paused = true)]
async fn no_password_goes_to_a_server_with_another_key() {
    let mut site = locked(Weather::default());
    let address = Address { fingerprint: Some(Fingerprint([7; 16])), ..site.invite.clone() };
    let ticket = Ticket { address, ..with(&site, "for another server") };
    assert!(ticket.rooms().await.is_err());
    assert!(refusal(&mut site, ticket).await.contains("not the expected"));
    assert_eq!(refusals(&site, "WrongPassword").await, 0);
    guess(&mut site, "for another server", Farewell::WrongPassword).await;
    assert_eq!(refusals(&site, "WrongPassword").await, 1);
}
