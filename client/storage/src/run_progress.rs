//! What a career is told of the run being played.

use gobsmack_gameplay::Seat;
use gobsmack_gameplay::battle::Breed;
use gobsmack_gameplay::cards::CardId;
use gobsmack_protocol::battle::{Goods, HurtSource, Omen, Phase, Stage, Standing, Status};
use gobsmack_protocol::expedition::{Interlude, Journey, Party};
use gobsmack_protocol::{Mode, Run};

#[derive(Default)]
pub struct RunProgress<'a> {
    pub mode: Mode,
    pub run: Run,
    /// The team's.
    pub score: u32,
    /// It is played by the usual rules, and someone at this screen is in it.
    pub counts: bool,
    /// The wave, level or stage.
    pub reached: u16,
    pub is_won: bool,
    /// For a career, an expedition ends at the King, whether or not the party goes on.
    pub is_over: bool,
    /// Those of the players at this screen, in a mode that has heroes.
    pub standings: Vec<Standing>,
    /// The keys of the breeds that are in view.
    pub goblins: Vec<&'a str>,
    /// The key of the one that ended the run.
    pub slain_by: Option<&'a str>,
    pub omen: Option<Omen>,
    pub journey: Option<&'a Journey>,
}

impl<'a> RunProgress<'a> {
    /// `in_view` has a bit for each of the stage's breeds.
    pub fn of_battle<B>(
        (mode, run): (Mode, Run),
        stage: &'a Stage<B>,
        status: &Status,
        seats: impl Iterator<Item = Seat>,
        in_view: u64,
    ) -> RunProgress<'a> {
        let standings: Vec<_> = seats.filter_map(|seat| status.player(seat)).copied().collect();
        let breeds = (0..u64::BITS).zip(&stage.breeds).filter(|(bit, _)| in_view & (1 << bit) != 0);
        RunProgress {
            mode,
            run,
            score: status.score(),
            counts: stage.ranked && !standings.is_empty(),
            reached: status.wave,
            is_won: status.is_won(),
            is_over: status.phase == Phase::Over,
            standings,
            goblins: breeds.map(|(_, breed)| breed.key.as_str()).collect(),
            slain_by: breed_of(status.last_blow, &stage.breeds),
            omen: status.omen,
            journey: None,
        }
    }

    /// The same, as one stage of an expedition, which losing does not end by itself.
    pub fn within(self, journey: &'a Journey) -> RunProgress<'a> {
        RunProgress {
            mode: Mode::Expedition,
            run: journey.run,
            reached: journey.number().into(),
            is_won: journey.is_won(),
            is_over: journey.is_won(),
            journey: Some(journey),
            ..self
        }
    }

    pub fn of_interlude(
        journey: &'a Journey,
        interlude: &'a Interlude,
        party: &Party,
        seats: impl Iterator<Item = Seat>,
    ) -> RunProgress<'a> {
        let members = seats.filter_map(|seat| party.member(seat));
        let standings: Vec<_> = members.map(|member| member.standing).collect();
        let slain_by = match interlude {
            Interlude::Results(Some(defeat)) => breed_of(defeat.last_blow, &defeat.breeds),
            _ => None,
        };
        RunProgress {
            score: party.score(),
            counts: journey.ranked && !standings.is_empty(),
            is_over: journey.is_won() || matches!(interlude, Interlude::Results(_)),
            standings,
            slain_by,
            ..RunProgress::default().within(journey)
        }
    }

    /// Those that the players hold or are offered.
    pub(crate) fn cards(&self) -> impl Iterator<Item = CardId> {
        let held = self.standings.iter().flat_map(|own| own.build.cards()).map(|(card, _)| card);
        let wares = self.standings.iter().flat_map(|own| own.offer).flat_map(|it| it.wares);
        held.chain(wares.flatten().filter_map(|ware| match ware.goods {
            Goods::Card(card) => Some(card),
            _ => None,
        }))
    }
}

fn breed_of(blow: Option<HurtSource>, breeds: &[Breed]) -> Option<&str> {
    let Some(HurtSource::Goblin(index)) = blow else { return None };
    breeds.get(usize::from(index)).map(|breed| breed.key.as_str())
}
