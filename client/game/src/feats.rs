//! The feats, for the menus and the results.

use gobsmack_locale::{grouped, tr};
use gobsmack_render::palette::GOLD;
use gobsmack_storage::{Feat, Feats};
use gobsmack_ui::widgets::{bar, column, heading, icon, note, row, text};
use gobsmack_ui::{Node, Tone};

use crate::content::{feat_message, reward_name};

pub fn feat<'a, A>(feat: &Feat, feats: &Feats) -> Node<'a, A> {
    let done = feats.is_done(feat);
    let message = feat_message(feat);
    let task = message.attribute("task");
    let task = match feats.progress(feat) {
        progress @ 1.. if !done => {
            tr!(
                "feat-progress",
                task = task,
                progress = grouped(progress),
                goal = grouped(feat.goal)
            )
        }
        _ => task,
    };
    let tone = if done { Tone::Accent } else { Tone::Plain };
    let words = column([heading(message.name(), 17).tone(tone), text(task).size(13).figures()]);
    let progress = bar(feats.progress(feat) as f32 / feat.goal as f32, GOLD, 8.0);
    let reward = column([note(reward_name(feat.reward)).size(13).to_right(), progress]);
    let picture = icon(if done { "icon_feat" } else { "icon_lock" }, 58, 38.0);
    row([picture, words.gap(1.0).share(1.0), reward.gap(4.0).min_width(90.0)]).grow()
}
