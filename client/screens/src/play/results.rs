//! The page that tells a run's story, and asks what next.

use gobsmack_game::results::Story;
use gobsmack_game::wording::board_title;
use gobsmack_input::commands::RESTART;
use gobsmack_input::{Event, is_back};
use gobsmack_locale::{grouped, tr};
use gobsmack_protocol::{Player, ReadyCheckState, SaveResult};
use gobsmack_render::Align;
use gobsmack_render::palette::INK;
use gobsmack_session::Session;
use gobsmack_storage::CareerTracker;
use gobsmack_ui::widgets::{FROM_BELOW, column, key_cap, row, text};
use gobsmack_ui::{Node, Tone, Ui, View};

use super::choice::{Captions, Choice};

/// Seconds. The last blow is seen to land before the results cover it.
const APPEARS: f32 = 1.0;
/// Keys that were being mashed must not skip the results.
const LISTENS: f32 = APPEARS + 0.7;

pub struct Results {
    choices: Vec<Choice>,
    online: bool,
    /// Seconds since the run ended.
    age: f32,
    view: View<Choice>,
}

impl Results {
    pub fn new(online: bool, seated: bool) -> Results {
        use Choice::*;
        let choices = match (online, seated) {
            (false, _) => vec![Restart, Setup, Scores, Leave, Quit],
            (true, true) => vec![Restart, Lobby, Scores, Players, Leave, Quit],
            (true, false) => vec![Scores, Players, Leave, Quit],
        };
        Results { choices, online, age: 0.0, view: View::default() }
    }

    pub fn advance(&mut self, dt: f32) {
        self.age += dt;
    }

    pub fn event(&mut self, event: &Event, ui: &mut Ui) -> Option<Choice> {
        if self.age < LISTENS {
            return None;
        }
        if RESTART.is_given(event) {
            return Some(Choice::Restart);
        }
        // As in the lobby, one press too many after the chat must not leave the room.
        if self.online && is_back(event) && self.view.focus() != Some(&Choice::Leave) {
            self.view.set_focus(Choice::Leave);
            return None;
        }
        self.view.choice_or(Choice::Leave, event, ui)
    }

    pub fn draw(
        &mut self,
        ui: &mut Ui,
        story: &Story,
        session: &Session,
        career: &CareerTracker,
        captions: Captions,
        chat: Option<Node>,
    ) {
        ui.painter.wash(INK, 0.66 * (self.age / APPEARS).min(1.0));
        if self.age < APPEARS {
            return;
        }
        let button = |choice: &Choice| {
            let key = RESTART.label(ui.devices.glyphs()).filter(|_| *choice == Choice::Restart);
            captions.button(*choice).with(key.map(key_cap))
        };
        // For a party, playing again leads to the lobby anyway.
        let offered =
            self.choices.iter().filter(|choice| **choice != Choice::Lobby || is_alone(session));
        let buttons = row(offered.map(button)).gap(14.0).centred();
        let (saved, tone) =
            save_result(session, captions.online).unwrap_or((String::new(), Tone::Plain));
        let lobby = lobby_notice(session).map(|line| text(line).size(16).tone(Tone::Accent));
        let notes =
            row([text(saved).size(16).tone(tone).centred()]).with(lobby).gap(18.0).centred();
        let next = column([buttons, notes]).gap(6.0);
        let page = column([story.node(session, career, self.age - APPEARS)])
            .with(chat.map(Node::inert))
            .child(next.enters(FROM_BELOW, LISTENS - APPEARS - 0.2));
        self.view
            .draw(ui, row([page.gap(14.0).width(1000.0)]).justify(Align::Centre).pad(22.0, 8.0));
    }
}

/// No person plays at another machine.
fn is_alone(session: &Session) -> bool {
    let is_own = |player: &Player| session.welcome().seats.contains(&player.seat);
    session.roster().iter().all(|player| is_own(player) || player.player_info.bot || player.away)
}

fn lobby_notice(session: &Session) -> Option<String> {
    Some(match session.ready_check()? {
        ReadyCheckState::Waiting => tr!("results-lobby-open"),
        ReadyCheckState::Resuming { seconds, .. } => tr!("lobby-resuming", seconds = seconds),
        ReadyCheckState::Starting { seconds } => tr!("lobby-countdown", seconds = seconds),
    })
}

fn save_result(session: &Session, online: bool) -> Option<(String, Tone)> {
    Some(match session.save_result()? {
        SaveResult::Recorded { run, .. } => match run.rank {
            Some(rank) => (
                tr!(
                    "save-result-ranked",
                    rank = grouped(rank),
                    board = board_title(run.outcome.board)
                ),
                Tone::Info,
            ),
            None => (tr!("save-result-unranked"), Tone::Plain),
        },
        SaveResult::Unsaved if online => (tr!("save-result-failed-online"), Tone::Bad),
        SaveResult::Unsaved => (tr!("save-result-failed"), Tone::Bad),
    })
}
