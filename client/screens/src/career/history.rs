//! The player's past runs, the latest first.

use gobsmack_game::content::{Content, goblin_name};
use gobsmack_game::modes::mode_info;
use gobsmack_game::wording::{difficulty_title, mode_name, progress_title};
use gobsmack_gameplay::cards::{CardId, Kit};
use gobsmack_locale::{grouped, tr};
use gobsmack_render::Align;
use gobsmack_storage::PastRun;
use gobsmack_ui::widgets::{column, heading, icon, list_row, note, row, text};
use gobsmack_ui::{Node, Tone, View};

use super::{Choice, tally};
use crate::page::empty_list;

pub fn node<'a>(runs: &[PastRun], view: &View<Choice>) -> Node<'a, Choice> {
    if runs.is_empty() {
        return empty_list("icon_history", tr!("career-no-runs"), tr!("career-no-runs.advice"));
    }
    let won = runs.iter().filter(|run| run.won).count();
    let line = |index: usize| line(&runs[runs.len() - 1 - index]).action(Choice::Entry(index));
    let count = tally(tr!("career-runs", count = runs.len(), won = won));
    column([count, view.list(runs.len(), line).min_height(150.0)])
}

/// A hero or a card that this version lacks is left out.
fn line<'a>(run: &PastRun) -> Node<'a, Choice> {
    let hero = run.hero.as_deref().and_then(Kit::from_key);
    let reached = progress_title(run.mode, run.reached.into());
    let (outcome, tone) = match &run.slain_by {
        _ if run.won => (tr!("career-run-won"), Tone::Good),
        Some(goblin) => {
            let goblin = goblin_name(run.mode, goblin);
            (tr!("career-run-lost", reached = reached, goblin = goblin), Tone::Plain)
        }
        None => (reached, Tone::Plain),
    };
    let settings =
        format!("{} · {}", mode_name(run.mode), difficulty_title(run.difficulty, run.challenge));
    let cards = run.cards.keys().filter_map(|key| CardId::from_key(key));
    let build = row(cards.map(|card| icon(card.icon(), 36, 23.0))).gap(0.0).min_height(23.0);
    let story = column([heading(outcome, 16).tone(tone).elided(), build]).gap(0.0);
    let party = tr!("player-count", count = run.party);
    let facts = column([
        heading(grouped(run.score), 18).tone(Tone::Accent).one_line(),
        text(settings).size(12).one_line(),
        note(format!("{party} · {}", run.date)).size(12).elided(),
    ]);
    list_row([
        icon(hero.map_or(mode_info(run.mode).icon, Kit::icon), 62, 44.0),
        story.share(1.0),
        facts.gap(0.0).align(Align::Right),
    ])
}
