#pragma once

#include "app/learn/model/Remark.h"
#include "app/learn/model/Syllabus.h"
#include "core/base/Monitor.h"
#include "core/base/Result.h"

#include <QCoreApplication>

namespace lifechain {

namespace analysis {
struct Identity;
}

/// Checks an answer to an exercise by running it, so any answer that meets the goal is right.
class Examiner
{
    Q_DECLARE_TR_FUNCTIONS(Examiner)

public:
    /// `scene` is what the exercise began with. It blocks, and may be called on any thread.
    static Result<Remark> examine(const ExerciseGoal& goal, const Scene& scene, const Pattern& answer,
                                  const Monitor& monitor = {});

private:
    static Result<Remark> examinePrediction(const Scene& scene, const Pattern& answer);
    static Result<Remark> examineRepeat(const Pattern& answer, int period);
    static Result<Remark> examineBehaviour(const ExerciseGoal& goal, const Pattern& answer,
                                           const Monitor& monitor);
    static QString miscount(const ExerciseGoal& goal, const BigInt& population);
    static QString describe(const analysis::Identity& identity);
};

} // namespace lifechain
