//! One part of the codex: a grid of pictures, and the words of the one in focus.

use gobsmack_game::codex::CodexEntry;
use gobsmack_locale::tr;
use gobsmack_storage::Career;
use gobsmack_ui::Node;
use gobsmack_ui::widgets::{column, grid, heading, inset, option_style, row, text};

use super::{Choice, tally};

pub struct Collection {
    pub entries: Vec<CodexEntry>,
    pub columns: usize,
    /// Of each picture.
    pub side: f32,
}

impl Collection {
    pub fn node<'a>(&self, focus: Option<usize>, career: &Career) -> Node<'a, Choice> {
        let met = self.entries.iter().filter(|entry| entry.is_met(career)).count();
        let cell = |(index, entry): (usize, &CodexEntry)| {
            let (socket, _) = option_style(focus == Some(index));
            row([entry.picture(self.side, career)])
                .centred()
                .on(socket)
                .pad(2.0, 2.0)
                .action(Choice::Entry(index))
        };
        let shown = focus.and_then(|index| self.entries.get(index)).unwrap_or(&self.entries[0]);
        let (name, words) = shown.words(career);
        column([
            tally(tr!("career-met", met = met, count = self.entries.len())),
            grid(self.columns, 3.0, self.entries.iter().enumerate().map(cell)).grow(),
            inset([heading(name, 19), text(words).size(14).figures()]).gap(1.0).min_height(84.0),
        ])
        .gap(4.0)
    }
}
