//! The pause menu, with the build beside it.

use gobsmack_game::builds::{self, Holdings};
use gobsmack_game::content::Content;
use gobsmack_game::modes::mode_info;
use gobsmack_game::wording::threat_rule;
use gobsmack_input::commands::{CHAT, Command, SCOREBOARD, for_call};
use gobsmack_input::{ButtonLabels, Event};
use gobsmack_locale::tr;
use gobsmack_protocol::battle::Omen;
use gobsmack_protocol::{Mode, Threat};
use gobsmack_render::Align;
use gobsmack_render::palette::INK;
use gobsmack_ui::widgets::{
    FROM_LEFT, board, column, heading, hint, icon, list_row, note, row, strip, text, title,
};
use gobsmack_ui::{Node, Tone, Ui, View};

use super::choice::{Captions, Choice};
use super::quick_chat;
use crate::page::page;

/// A short build has a short board: about this much, and so much for each part.
const BUILD_FRAME: f32 = 210.0;
const BUILD_ROW: f32 = 68.0;

/// What decides its buttons.
#[derive(Clone, Copy)]
pub struct PauseContext {
    pub online: bool,
    pub hosting: bool,
    /// Watchers, who have no seat, cannot chat.
    pub seated: bool,
    pub shared: bool,
}

pub struct PauseMenu {
    context: PauseContext,
    view: View<Choice>,
}

/// What it shows in one frame.
pub struct PauseContent<'a> {
    pub mode: Mode,
    /// Online, the game goes on until everyone has paused.
    pub is_stopped: bool,
    /// Of the player who paused. With none, the mode's lessons take its place.
    pub holdings: Option<Holdings>,
    pub threat: Threat,
    pub omen: Option<Omen>,
    pub button_labels: ButtonLabels,
    pub captions: Captions,
    pub seat_hint: Option<String>,
    /// Of a private room, with its server.
    pub code: Option<String>,
    pub chat: Option<Node<'a>>,
}

impl PauseMenu {
    pub fn new(context: PauseContext) -> PauseMenu {
        PauseMenu { context, view: View::default() }
    }

    pub fn event(&mut self, event: &Event, ui: &mut Ui) -> Option<Choice> {
        self.view.choice_or(Choice::Resume, event, ui)
    }

    pub fn draw(&mut self, ui: &mut Ui, content: PauseContent) {
        ui.painter.wash(INK, if content.is_stopped { 0.62 } else { 0.4 });
        let buttons = column(self.choices().map(|choice| content.captions.button(choice))).gap(9.0);
        let goes_on = (!content.is_stopped).then(|| tr!("pause-game-goes-on"));
        let keys = self.keys(&content);
        let reading = self.reading(&content, ui.painter.text_size);
        let code = content.code.map(|code| tr!("lobby-code", code = code));
        let notes = goes_on.into_iter().chain(content.seat_hint).chain(code);
        let notes = notes.map(|line| strip([text(line).tone(Tone::Accent).centred()]).centred());
        let side = column(notes).child(reading.grow()).with(content.chat.map(Node::inert));
        let body = row([buttons.min_width(230.0).enters(FROM_LEFT, 0.0), side.share(1.0)])
            .gap(26.0)
            .stretch();
        self.view.regrow(ui);
        self.view.draw(ui, page(title(tr!("pause-heading")), 1040.0, body, [keys]));
    }

    fn choices(&self) -> impl Iterator<Item = Choice> {
        use Choice::*;
        let PauseContext { online, hosting, seated, shared } = self.context;
        let applies = move |choice: &Choice| match choice {
            Invite | Players => online,
            Chat => online && seated,
            Hosting => hosting,
            DropOut => shared,
            _ => true,
        };
        [Resume, Invite, Hosting, Chat, Players, Settings, Scoreboard, DropOut, Leave, Quit]
            .into_iter()
            .filter(applies)
    }

    fn reading<'a>(&self, content: &PauseContent, text_size: f32) -> Node<'a, Choice> {
        let name = |words| heading(words, 22).tone(Tone::Accent).centred();
        let Some(holdings) = content.holdings else {
            let lessons = mode_info(content.mode).lessons;
            let lesson = |index: usize| {
                list_row([lessons[index].node(&content.button_labels).grow()])
                    .action(Choice::Read(index))
            };
            return board([name(tr!("tutorial-heading")), self.view.list(lessons.len(), lesson)]);
        };
        let parts = builds::parts(holdings);
        let rules = rules_in_force(content);
        let rows = parts.len() + rules.len();
        let line = |index: usize| match parts.get(index) {
            Some(part) => part.row(),
            None => {
                let (icon_name, name, rule) = &rules[index - parts.len()];
                let words = column([heading(name, 17), note(rule)]).gap(0.0);
                list_row([icon(icon_name, 60, 40.0), words.share(1.0)])
            }
        };
        let list = self.view.list(rows, |index| line(index).action(Choice::Read(index)));
        let advice = holdings
            .build
            .cards()
            .next()
            .is_none()
            .then(|| note(tr!("pause-build.empty")).centred());
        let height = BUILD_FRAME + BUILD_ROW * text_size * rows.max(2) as f32;
        board([name(tr!("pause-build")), builds::summary(holdings), list].into_iter().chain(advice))
            .max_height(height)
    }

    /// The keys that are not a hero's.
    fn keys<'a>(&self, content: &PauseContent) -> Node<'a, Choice> {
        let may_talk = self.context.online && self.context.seated;
        let talk = quick_chat::calls(content.mode).map(for_call).chain([CHAT]).filter(|_| may_talk);
        let named = |command: Command| {
            Some(hint(command.label(content.button_labels.glyphs)?, command.name()))
        };
        row([SCOREBOARD].into_iter().chain(talk).filter_map(named))
            .gap(14.0)
            .wrapping()
            .justify(Align::Centre)
            .grow()
    }
}

/// The omen and each step of Threat, as an icon, a name and a rule.
fn rules_in_force(content: &PauseContent) -> Vec<(&'static str, String, String)> {
    let omen = content
        .omen
        .map(|omen| (omen.icon(), tr!("map-omen", omen = omen.name()), omen.description()));
    let steps = Threat::all().skip(1).filter(|step| *step <= content.threat);
    let steps = steps
        .map(|step| ("skull_icon", tr!("challenge-threat", step = step.step()), threat_rule(step)));
    omen.into_iter().chain(steps).collect()
}
