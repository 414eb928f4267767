//! Finds something different to praise each player for.

use gobsmack_gameplay::Seat;

/// Something that a player did, and how much of it.
#[derive(Clone)]
pub struct Accolade {
    pub title: String,
    pub words: String,
    pub amount: u32,
}

pub struct Praise {
    pub seat: Seat,
    pub deed: Accolade,
}

/// Every player has the same deeds in the same order, the most telling first and one that suits anybody
/// last. Each is praised for what they came nearest to the party's best at, and players keep their order.
pub fn praise(players: &[(Seat, Vec<Accolade>)]) -> Vec<Praise> {
    let best = |kind: usize| players.iter().map(|(_, deeds)| deeds[kind].amount).max().unwrap_or(0);
    let mut claims = Vec::new();
    for (player, (_, deeds)) in players.iter().enumerate() {
        let done = deeds[..deeds.len() - 1].iter().enumerate().filter(|(_, deed)| deed.amount > 0);
        claims.extend(
            done.map(|(kind, deed)| (deed.amount as f32 / best(kind) as f32, player, kind)),
        );
    }
    claims.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut kinds = vec![None; players.len()];
    for (_, player, kind) in claims {
        if kinds[player].is_none() && !kinds.contains(&Some(kind)) {
            kinds[player] = Some(kind);
        }
    }
    let praised = |((seat, deeds), kind): (&(Seat, Vec<Accolade>), Option<usize>)| Praise {
        seat: *seat,
        deed: deeds[kind.unwrap_or(deeds.len() - 1)].clone(),
    };
    players.iter().zip(kinds).map(praised).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_who_is_best_at_everything_leaves_the_others_something_that_they_really_did() {
        let amounts = [[90, 80, 70, 1], [0, 0, 5, 1], [10, 60, 0, 1], [0, 0, 0, 0]];
        let players = (0..).zip(amounts).map(|(seat, amounts): (u8, _)| {
            let deed = |(kind, amount): (usize, u32)| Accolade {
                title: kind.to_string(),
                words: String::new(),
                amount,
            };
            (Seat::try_from(seat).unwrap(), amounts.into_iter().enumerate().map(deed).collect())
        });
        let praised = praise(&players.collect::<Vec<_>>());
        assert_eq!(
            praised.iter().map(|it| &it.deed.title[..]).collect::<Vec<_>>(),
            ["0", "2", "1", "3"]
        );
    }
}
