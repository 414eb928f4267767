//! Whether planning a build beats picking at random, and beats the best fixed order of cards.

use gobsmack_bots::battle::Shopper;
use gobsmack_gameplay::cards::{CardId, CardKind, Rarity, Tag};
use gobsmack_protocol::Difficulty;

use super::{Measure, Seeds, gain, mean};

/// Few win on it, so that a better build has further to go.
const DIFFICULTY: Difficulty = Difficulty::Hard;
/// Each fixed order that is tried puts one of these first.
const LEADS: [Tag; 5] = [Tag::Gun, Tag::Sword, Tag::Bow, Tag::Gear, Tag::Guard];

pub fn measure(seeds: Seeds) -> Measure {
    // The best order is found on other seeds than it is measured on.
    let trial_seeds = Seeds { first: seeds.first + seeds.count, count: seeds.count.div_ceil(4) };
    let tried = LEADS.map(|lead| (lead, mean(&trial_seeds.play(DIFFICULTY, &fixed_order(lead)))));
    let (best_lead, _) = tried
        .into_iter()
        .max_by(|(_, one), (_, other)| one.total_cmp(other))
        .expect("there are leads");

    let planned = seeds.play(DIFFICULTY, &Shopper::Planner);
    let [random, fixed] =
        [Shopper::Random, fixed_order(best_lead)].map(|shopper| seeds.play(DIFFICULTY, &shopper));
    let [over_random, over_fixed] = [&random, &fixed].map(|others| gain(&planned, others));
    let wins = planned.iter().filter(|run| run.is_won()).count();
    Measure {
        key: "choices",
        figure: format!(
            "a plan goes {:.0} ± {:.0} % further than random picks, and {:.0} ± {:.0} % further than the best fixed order ({} first)",
            over_random.mean,
            over_random.error,
            over_fixed.mean,
            over_fixed.error,
            best_lead.key()
        ),
        holds: over_random.mean >= 20.0 && over_fixed.mean >= 8.0,
        details: vec![
            format!(
                "stages: planned {:.1}, random {:.1}, fixed {:.1}. {wins} of {} plans won",
                mean(&planned),
                mean(&random),
                mean(&fixed),
                planned.len()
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
