/* One question for the solver, as a job that carries copies of all it needs, and its answer. */
#pragma once

#include "explain/hint.h"
#include "os/worker.h"
#include "review/appraisal.h"

/* Those from QUESTION_SOLVE on look at the hidden cards. */
typedef enum {
    QUESTION_NONE,
    QUESTION_STUCK, /* answered along with the next two as well */
    QUESTION_HINT,
    QUESTION_SOLVE,
    QUESTION_GLANCE, /* the verdict alone, if it comes at once */
    QUESTION_LIGHT,  /* the same, given a few seconds */
    QUESTION_DEAL,   /* find a winnable deal of a level */
    QUESTION_APPRAISAL,
    QUESTION_COUNT
} Question;

typedef struct {
    Job base;
    Question question;
    Variant variant;
    View view;
    Record record; /* for verdicts; hints get only the view */
    Level level;   /* of the deal wanted; LEVEL_UNCHOSEN asks only that it can be won */
    HintPlan plan;
    int64_t deadline; /* of the search under way, or 0 */

    bool stuck;
    HintList hints;
    Diagnosis diagnosis;
    Verdict verdict;
    Appraisal appraisal;
    bool dealt;
    Deal deal;
    atomic_int deals_tried; /* may be read while the job runs */
} SolverJob;

/* Run it and free it through its `base`. */
SolverJob *solver_job_new(Question question, const Game *game, const HintPlan *plan, Level level);
