//! Whether planning a build beats picking at random, and beats the best fixed order of cards.

use gobsmack_bots::Style;
use gobsmack_bots::battle::Shopper;
use gobsmack_gameplay::cards::{CardId, CardKind, Rarity, Tag};

use super::estimate::Estimate;
use super::solo_run::threat;
use super::{Finding, SoloRun, Trials};

/// Few win at it, so that a better build has further to go.
const THREAT: u8 = 4;
/// Each fixed order that is tried puts one of these first.
const LEADS: [Tag; 5] = [Tag::Gun, Tag::Sword, Tag::Bow, Tag::Gear, Tag::Guard];

pub fn measure(trials: &Trials) -> Finding {
    let with = |shopper| SoloRun {
        threat: threat(THREAT),
        style: Style { shopper, ..Style::default() },
        ..SoloRun::default()
    };
    // The best order is found on other seeds than it is measured on.
    let spare = trials.seeds.spare(trials.seeds.count.div_ceil(4));
    let tried = LEADS.map(|lead| {
        (lead, Estimate::stages(&trials.play_on(spare, &with(fixed_order(lead)))).mean)
    });
    let (best_lead, _) = tried
        .into_iter()
        .max_by(|(_, one), (_, other)| one.total_cmp(other))
        .expect("there are leads");

    let [planned, random, fixed] = [Shopper::Planner, Shopper::Random, fixed_order(best_lead)]
        .map(|shopper| trials.play(&with(shopper)));
    let [over_random, over_fixed] =
        [&random, &fixed].map(|others| Estimate::gain(&planned, others));
    Finding {
        figure: format!(
            "a plan goes {over_random} % further than random picks, and {over_fixed} % further than the best fixed order ({} first)",
            best_lead.key()
        ),
        holds: over_random.mean >= 20.0 && over_fixed.mean >= 8.0,
        details: vec![
            format!(
                "stages: planned {:.1}, random {:.1}, fixed {:.1}. {} % of plans won",
                Estimate::stages(&planned),
                Estimate::stages(&random),
                Estimate::stages(&fixed),
                Estimate::wins(&planned),
            ),
            format!("fixed orders: {tried:.1?}"),
        ],
    }
}

/// Fusions, and then the cards with a tag before those without: the rarer first, and curses last.
fn fixed_order(lead: Tag) -> Shopper {
    let mut cards: Vec<_> = CardId::all().collect();
    cards.sort_by_key(|card| {
        let class = match card.kind() {
            CardKind::Relic(Rarity::Legendary) => 0,
            CardKind::Relic(Rarity::Rare) => 1,
            CardKind::Relic(Rarity::Cursed) => 3,
            _ => 2,
        };
        (!card.kind().is_fusion(), !card.card().tags.contains(&lead), class)
    });
    Shopper::FixedOrder(cards)
}
