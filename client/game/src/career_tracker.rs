//! Counts a run toward the player's career, and remembers what they had before it.

use gobsmack_protocol::battle::Standing;
use gobsmack_protocol::{Board, Mode, Run};
use gobsmack_storage::{Career, Feat, Feats};

/// What a scene reports of its run.
pub struct RunProgress {
    pub mode: Mode,
    pub run: Run,
    /// The team's.
    pub score: u32,
    /// It is played by the usual rules, and someone at this screen is in it.
    pub counts: bool,
    /// Those of the players at this screen, in a mode that has feats.
    pub standings: Vec<Standing>,
}

/// What a scene is told of the career in each frame.
pub struct CareerNews {
    /// The score to beat.
    pub best: Option<u32>,
    pub new_feats: Vec<&'static Feat>,
}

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
    pub feats: Feats,
    /// The last one done in this run.
    pub last_feat: Option<&'static Feat>,
}

impl CareerTracker {
    /// Call each frame. It starts afresh with each run, and gives the feats that have just been done.
    pub fn update(
        &mut self,
        progress: &RunProgress,
        board: Option<Board>,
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
        if let Some(board) = self.board {
            career.note_score(board, self.score);
        }
        let new_feats: Vec<_> =
            progress.standings.iter().flat_map(|own| career.feats.note(own)).collect();
        self.last_feat = new_feats.last().copied().or(self.last_feat);
        if self.feats != career.feats {
            self.feats = career.feats.clone();
        }
        new_feats
    }

    /// The player's best on the run's board, before this run. A spectator has none.
    pub fn best(&self) -> Option<u32> {
        self.board.map(|board| self.before.best_on(board))
    }
}

#[cfg(test)]
mod tests {
    use gobsmack_gameplay::Seat;
    use gobsmack_gameplay::battle::Build;
    use gobsmack_protocol::Difficulty;
    use gobsmack_storage::FEATS;

    use super::*;

    fn after_three_waves() -> Standing {
        let new = Standing::new(Seat::try_from(0).unwrap(), Build::default());
        Standing { waves: 3, score: 500, ..new }
    }

    fn board(mode: Mode) -> Board {
        Board::current(mode, Difficulty::Normal, 1)
    }

    fn progress(mode: Mode, run: u16, score: u32) -> RunProgress {
        let standings = vec![after_three_waves()];
        RunProgress { mode, run: Run(run), score, counts: true, standings }
    }

    /// Halfway through a run that has beaten a best of 100 and done a feat.
    fn under_way() -> (CareerTracker, Career) {
        let mut tracker = CareerTracker::default();
        let mut career = Career::default();
        career.note_score(board(Mode::Siege), 100);
        let new_feats =
            tracker.update(&progress(Mode::Siege, 0, 500), Some(board(Mode::Siege)), &mut career);
        assert_eq!(new_feats.len(), 1);
        (tracker, career)
    }

    #[test]
    fn a_run_that_goes_on_keeps_the_earlier_best_and_the_feat_just_done() {
        let (mut tracker, mut career) = under_way();
        let new_feats =
            tracker.update(&progress(Mode::Siege, 0, 600), Some(board(Mode::Siege)), &mut career);
        assert_eq!(tracker.best(), Some(100));
        assert!(new_feats.is_empty());
        assert!(tracker.last_feat.is_some_and(|feat| std::ptr::eq(feat, &FEATS[0])));
        assert!(tracker.feats.is_done(&FEATS[0]));
    }

    #[test]
    fn a_run_is_compared_only_with_those_of_its_difficulty_and_party_size() {
        let alone = board(Mode::Siege);
        for other in [Board { party: 2, ..alone }, Board { difficulty: Difficulty::Hard, ..alone }]
        {
            let (mut tracker, mut career) = under_way();
            tracker.update(&progress(Mode::Siege, 1, 0), None, &mut career);
            assert_eq!(tracker.best(), None);
            tracker.update(&progress(Mode::Siege, 1, 9000), Some(other), &mut career);
            assert_eq!(tracker.best(), Some(0));
            assert_eq!([alone, other].map(|board| career.best_on(board)), [500, 9000]);
        }
    }

    #[test]
    fn a_run_that_does_not_count_changes_nothing() {
        let mut career = Career::default();
        let unranked = RunProgress { counts: false, ..progress(Mode::Siege, 0, 500) };
        CareerTracker::default().update(&unranked, Some(board(Mode::Siege)), &mut career);
        assert_eq!(career, Career::default());
    }

    #[test]
    fn another_run_room_or_mode_starts_afresh() {
        for (mode, run, score, best) in
            [(Mode::Siege, 1, 500, 500), (Mode::Siege, 0, 0, 500), (Mode::Warren, 0, 500, 0)]
        {
            let (mut tracker, mut career) = under_way();
            tracker.update(&progress(mode, run, score), Some(board(mode)), &mut career);
            assert!(
                tracker.best() == Some(best) && tracker.last_feat.is_none(),
                "{mode:?} {run} {score}"
            );
        }
    }
}
