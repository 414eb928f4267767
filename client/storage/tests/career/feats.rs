//! What each feat takes, and what it unlocks.

use super::*;

#[test]
fn each_feat_unlocks_at_its_goal_and_only_once() {
    for feat @ &Feat { key, goal, reward, .. } in FEATS.iter() {
        let mut short = Career::default();
        assert!(!advance(&mut short, key, goal - 1).contains(&key), "{key}");
        assert_eq!(short.feats.progress(feat), goal - 1, "{key}");
        assert_eq!(short.feats.lock(reward).map(|lock| lock.key), Some(key));

        let mut career = Career::default();
        let done = [goal, goal].map(|count| advance(&mut career, key, count)).concat();
        assert_eq!(done.iter().filter(|done| **done == key).count(), 1, "{key}");
        assert!(career.feats.is_done(feat) && career.feats.lock(reward).is_none(), "{key}");
    }
}

#[test]
fn a_total_is_the_sum_of_all_runs_and_any_other_feat_is_the_best_run() {
    let mut career = Career::default();
    for count in [200, 200, 1] {
        advance(&mut career, "gun", count);
    }
    assert_eq!(["gun", "gun_total"].map(|key| career.feats.progress(feat(key))), [200, 401]);
}

#[test]
fn each_hero_look_and_relic_beyond_the_first_ones_has_exactly_one_feat() {
    let open = [Kit::Gunner, Kit::Duelist, Kit::Warden];
    let heroes = Kit::ALL.into_iter().filter(|kit| !open.contains(kit)).map(Reward::Kit);
    let looks = Hat::ALL.into_iter().filter(|hat| *hat != Hat::Plume).map(Reward::Hat);
    let relics = CardId::all().filter(|card| card.card().starts_locked()).map(Reward::Relic);
    let rewards: Vec<_> = heroes.chain(looks).chain(relics).collect();
    for reward in &rewards {
        assert_eq!(FEATS.iter().filter(|feat| feat.reward == *reward).count(), 1, "{reward:?}");
    }
    assert_eq!(FEATS.len(), rewards.len());
}

#[test]
fn half_of_the_relics_are_locked_until_their_feats_are_done() {
    let locked = |career: &Career| {
        CardId::all().filter(|card| career.feats.locked_cards().has(*card)).count()
    };
    let relics = CardId::all().filter(|card| card.kind().is_relic()).count();
    let mut career = Career::default();
    assert_eq!(locked(&career), relics / 2);
    Played::new().play(&mut career);
    assert_eq!(locked(&career), relics / 2 - 1);
}

#[test]
fn one_who_only_ever_loses_at_once_still_unlocks_in_the_first_three_runs_and_every_third() {
    let mut career = Career::default();
    for run in 1..=30 {
        let has_unlocked = !Played::new().play(&mut career).is_empty();
        assert_eq!(has_unlocked, run <= 3 || run % 3 == 0, "run {run}");
    }
}

#[test]
fn nearest_feat_is_the_unfinished_one_with_the_largest_share_done() {
    let nearest = |career: &Career| career.feats.nearest().map(|feat| feat.key);
    let mut career = Career::default();
    assert_eq!(nearest(&career), Some("hold"));

    advance(&mut career, "score", feat("score").goal * 9 / 10);
    advance(&mut career, "combo", feat("combo").goal - 1);
    assert_eq!(nearest(&career), Some("combo"));

    advance(&mut career, "combo", feat("combo").goal);
    assert_eq!(nearest(&career), Some("score"));

    for feat in FEATS.iter() {
        advance(&mut career, feat.key, feat.goal);
    }
    assert_eq!(nearest(&career), None);
}
