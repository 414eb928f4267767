//! The feats, for the menus and the results.

use glam::Vec2;
use gobsmack_art::Surface;
use gobsmack_locale::{grouped, tr};
use gobsmack_protocol::Challenge;
use gobsmack_render::palette::GOLD;
use gobsmack_storage::{CareerTracker, Feat, Feats, Reward};
use gobsmack_ui::widgets::{bar, column, heading, icon, note, row, text};
use gobsmack_ui::{Node, Tone};

use crate::content::{Content, feat_message, reward_name};
use crate::wording::challenge_name;

/// The results have room for so many unlocks.
const MOST_UNLOCKS: usize = 4;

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
    let picture = if done { reward_picture(feat.reward) } else { picture("icon_lock") };
    row([picture, words.gap(1.0).share(1.0), reward.gap(4.0).min_width(150.0)]).grow()
}

/// What a run has unlocked, and then the feat that is nearest to done if there is room.
pub fn earnings<'a, A>(career: &CareerTracker) -> Node<'a, A> {
    let threat = career.opened_threat.map(|threat| {
        unlock(
            picture("icon_threat"),
            tr!("results-threat-opened"),
            challenge_name(Challenge::Threat(threat)),
            None,
        )
    });
    // One or two have room to say what they are.
    let is_roomy = career.new_feats.len() + usize::from(threat.is_some()) <= MOST_UNLOCKS / 2;
    let rewards = career.new_feats.iter().map(|feat| {
        let why = tr!("results-unlocked", feat = feat_message(feat).name());
        let about = reward_description(feat.reward).filter(|_| is_roomy);
        unlock(reward_picture(feat.reward), why, reward_name(feat.reward), about)
    });
    let mut plates: Vec<_> = threat.into_iter().chain(rewards).collect();
    if plates.len() > MOST_UNLOCKS {
        let more = plates.drain(MOST_UNLOCKS - 1..).count();
        let count = tr!("results-more-unlocks", count = more);
        plates.push(unlock(picture("icon_feat"), tr!("results-more-unlocks.where"), count, None));
    }
    let nearest = career.feats.nearest().filter(|_| plates.len() <= 1);
    let nearest = nearest.map(|nearest| {
        row([feat(nearest, &career.feats)])
            .on(Surface::Iron(Surface::IRON))
            .pad(14.0, 7.0)
            .width(450.0)
    });
    row(plates).with(nearest).centred().stretch()
}

fn unlock<'a, A>(
    picture: Node<'a, A>,
    why: String,
    what: String,
    about: Option<String>,
) -> Node<'a, A> {
    let width = if about.is_some() { 480.0 } else { 240.0 };
    let name = column([text(why).size(12).tone(Tone::Good), heading(what, 16).tone(Tone::Accent)]);
    let words = name.with(about.map(|about| text(about).size(13).figures()));
    row([picture, words.gap(0.0).share(1.0)])
        .on(Surface::Iron(Surface::BRASS))
        .pad(12.0, 7.0)
        .width(width)
}

fn reward_description(reward: Reward) -> Option<String> {
    match reward {
        Reward::Kit(kit) => Some(kit.card().description()),
        Reward::Relic(relic) => Some(relic.description()),
        Reward::Hat(_) => None,
    }
}

fn reward_picture<'a, A>(reward: Reward) -> Node<'a, A> {
    match reward {
        Reward::Kit(kit) => picture(kit.icon()),
        Reward::Relic(relic) => picture(relic.icon()),
        // A hat is drawn from its brim, and not from its middle.
        Reward::Hat(hat) => picture(hat.icon()).shifted(Vec2::Y * 15.0),
    }
}

fn picture<'a, A>(name: &'static str) -> Node<'a, A> {
    icon(name, 60, 40.0)
}
