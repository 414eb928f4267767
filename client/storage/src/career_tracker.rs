//! Counts a run toward the player's career, and remembers what they had before it.

use gobsmack_protocol::{Board, Challenge, Day, Difficulty, Mode, Run, Threat};

use crate::feats::{RunFacts, Tallies};
use crate::{Career, Feat, Feats, PastRun, RunProgress};

/// It outlives a reconnect.
#[derive(Default)]
pub struct CareerTracker {
    run: Option<(Mode, Run)>,
    /// The team's, when last seen.
    score: u32,
    /// The career as it was before this run.
    before: Career,
    /// The board that the run is on, once the player counts in it.
    board: Option<Board>,
    tallies: Tallies,
    /// The run has been seen before its end, and is not yet in the history.
    is_under_way: bool,
    pub feats: Feats,
    /// Those done in this run, in order.
    pub new_feats: Vec<&'static Feat>,
    pub opened_threat: Option<Threat>,
}

impl CareerTracker {
    /// Call each frame. It starts afresh with each run, and gives the feats that have just been done.
    pub fn update(
        &mut self,
        progress: &RunProgress,
        board: Option<Board>,
        today: Day,
        career: &mut Career,
    ) -> Vec<&'static Feat> {
        let run = Some((progress.mode, progress.run));
        // A reconnect can land in a new room, whose run has the same number but not the same score.
        if self.run != run || progress.counts && progress.score < self.score {
            let feats = career.feats.clone();
            *self = CareerTracker { run, before: career.clone(), feats, ..Self::default() };
        }
        self.board = board.or(self.board);
        if !progress.counts {
            return Vec::new();
        }
        self.score = progress.score;
        career.codex.note(progress);
        let mut done = career.feats.note_heroes(&progress.standings, &mut self.tallies);
        if let Some(board) = self.board {
            done.extend(self.note_run(progress, board, today, career));
        }
        done.iter().for_each(|feat| career.codex.note_reward(feat.reward));
        self.new_feats.extend(&done);
        if self.feats != career.feats {
            self.feats = career.feats.clone();
        }
        done
    }

    /// The player's best on the run's board, before this run. A spectator has none.
    pub fn best(&self) -> Option<u32> {
        self.board.map(|board| self.before.best_on(board))
    }

    fn note_run(
        &mut self,
        progress: &RunProgress,
        board: Board,
        today: Day,
        career: &mut Career,
    ) -> Vec<&'static Feat> {
        career.note_score(board, self.score);
        // One who arrives after the end has had no part in it.
        let has_just_ended =
            std::mem::replace(&mut self.is_under_way, !progress.is_over) && progress.is_over;
        let has_beaten_king = has_just_ended && progress.is_won && board.mode == Mode::Expedition;
        let beaten = counted_threat(board).filter(|_| has_beaten_king);
        if let Some(threat) = beaten {
            progress.standings.iter().for_each(|own| career.note_win(own.build.kit, threat));
            // A win in a friend's room, at a far higher Threat, still opens only one step.
            let next = threat.min(self.before.open_threat).next();
            self.opened_threat = Some(next).filter(|next| *next > self.before.open_threat);
            career.open_threat = career.open_threat.max(next);
        }
        if has_just_ended {
            career.history.push(past_run(progress, board, today));
        }
        let facts = RunFacts {
            progress,
            board,
            has_beaten_king,
            threat_beaten: beaten,
            heroes_won_with: career.best_threats.len(),
            codex: &career.codex,
        };
        career.feats.note_run(&facts, &mut self.tallies)
    }
}

/// Neither a daily nor a win on Easy counts toward Threat.
fn counted_threat(board: Board) -> Option<Threat> {
    let Challenge::Threat(threat) = board.challenge else { return None };
    (board.difficulty != Difficulty::Easy).then_some(threat)
}

/// On a couch, it has the first player's hero.
fn past_run(progress: &RunProgress, board: Board, today: Day) -> PastRun {
    let build = progress.standings.first().map(|own| own.build);
    let cards = build.into_iter().flat_map(|build| build.cards());
    PastRun {
        id: rand::random(),
        date: today.to_string(),
        mode: board.mode,
        difficulty: board.difficulty,
        challenge: board.challenge,
        party: board.party,
        reached: progress.reached,
        won: progress.is_won,
        score: progress.score,
        hero: build.map(|build| build.kit.key().into()),
        slain_by: progress.slain_by.map(str::to_owned),
        cards: cards.map(|(card, rank)| (card.key().into(), rank)).collect(),
    }
}
