#include "base/memory.h"
#include "os/worker.h"
#include "prove/search/pool.h"
#include "prove/search/search.h"
#include "support/test.h"

#include <stdlib.h>
#include <sys/resource.h>

/* A toy game: from a number, add 3 or 5, up to a ceiling. */
typedef struct {
    int64_t goal, ceiling;
} Counting;

static int expand(Search *search, const void *context, const void *state) {
    const Counting *counting = context;
    int64_t number = *(const int64_t *)state;
    for (int step = 3; step <= 5 && number + step <= counting->ceiling; step += 2)
        search_offer(search, move_make(0, 0, step), (int)(number % 7) - 1, 10 - 3 * step);
    return (int)(number > counting->goal ? number - counting->goal : counting->goal - number);
}

static void apply(const void *context, void *state, Move move) {
    (void)context;
    *(int64_t *)state += move.count;
}

static const SearchGame GAME = {sizeof(int64_t),  sizeof(int64_t), 3, 4,
                                .expand = expand, .apply = apply};
static const Budget AMPLE = {.positions = UNLIMITED_POSITIONS, .memory = (size_t)16 * MEGABYTE};

/* Returns the number that the line leads to. */
static int count_up(Counting counting, const Budget *budget, Solution *solution) {
    int64_t start = 0;
    *solution = search_run(&GAME, &counting, &start, budget);
    int total = 0;
    for (int i = 0; i < solution->line.count; i++)
        total += solution->line.items[i].count;
    move_list_free(&solution->line);
    return total;
}

TEST(the_line_leads_to_the_goal) {
    Solution solution;
    ck_assert_int_eq(count_up((Counting){1001, 2000}, &AMPLE, &solution), 1001);
    ck_assert_int_eq(solution.verdict, VERDICT_WINNABLE);
}

TEST(a_loss_visits_each_state_once_and_gives_the_nearest) {
    Solution solution;
    ck_assert_int_eq(count_up((Counting){300000, 200000}, &AMPLE, &solution), 200000);
    ck_assert_int_eq(solution.verdict, VERDICT_UNWINNABLE);
    /* All but 1, 2, 4 and 7. Among so many, some hashes are equal. */
    ck_assert_uint_eq(solution.positions, 200001 - 4);
}

TEST(the_states_fit_in_the_memory_allowed) {
    Solution solution;
    Budget budget = {.positions = UNLIMITED_POSITIONS, .memory = MEGABYTE};
    count_up((Counting){300000, 200000}, &budget, &solution);
    ck_assert_int_eq(solution.verdict, VERDICT_UNKNOWN);
    /* Each takes 16 bytes, and a slot of 8. */
    ck_assert_uint_le(solution.positions, MEGABYTE / 24);
    ck_assert_uint_ge(solution.positions, MEGABYTE / 64);
}

/* The sanitizers cannot run in a small address space. */
#ifdef __has_feature
#define SANITIZED (__has_feature(address_sanitizer) || __has_feature(thread_sanitizer))
#elif defined __SANITIZE_ADDRESS__ || defined __SANITIZE_THREAD__
#define SANITIZED 1
#else
#define SANITIZED 0
#endif

#if !SANITIZED
static void allocate_a_little(Job *job) {
    (void)job;
    void *volatile block = malloc(1);
    free(block);
}

static void do_nothing(void) {
}

TEST(threads_leave_a_small_address_space_to_the_search) {
    struct rlimit usual;
    getrlimit(RLIMIT_AS, &usual);
    setrlimit(RLIMIT_AS, &(struct rlimit){(rlim_t)256 * MEGABYTE, usual.rlim_max});
    Worker *workers[5];
    Job job = {.run = allocate_a_little};
    for (int i = 0; i < COUNT_OF(workers); i++) {
        ck_assert_ptr_nonnull(workers[i] = worker_start(do_nothing));
        worker_submit(workers[i], &job);
        while (!worker_collect(workers[i], 1000))
            continue;
    }
    void *volatile table = malloc((size_t)192 * MEGABYTE);
    ck_assert_ptr_nonnull(table);
    free(table);
    for (int i = 0; i < COUNT_OF(workers); i++)
        worker_stop(workers[i]);
    setrlimit(RLIMIT_AS, &usual);
}

TEST(a_search_never_takes_the_last_of_the_machines_memory) {
    struct rlimit usual;
    ck_assert_int_eq(getrlimit(RLIMIT_AS, &usual), 0);
    ck_assert_int_eq(setrlimit(RLIMIT_AS, &(struct rlimit){(rlim_t)70 * MEGABYTE, usual.rlim_max}),
                     0);
    Allowance allowance = {.bytes_left = (size_t)128 * MEGABYTE};
    Pool pool = {.allowance = &allowance, .item_size = 64};
    while (pool_add(&pool) != NO_ITEM)
        continue;
    void *volatile other = malloc(MEGABYTE);
    bool got_it = other;
    free(other);
    pool_free(&pool);
    ck_assert_int_eq(setrlimit(RLIMIT_AS, &usual), 0);
    ck_assert(got_it);
}
#endif

TEST(patience_runs_from_the_last_step_nearer) {
    SearchGame game = GAME;
    game.patience = 50;
    int64_t start = 0;
    Solution solution = search_run(&game, &(Counting){3000, 9000}, &start, &AMPLE);
    ck_assert_int_eq(solution.verdict, VERDICT_WINNABLE);
    move_list_free(&solution.line);
    solution = search_run(&game, &(Counting){-1, 9000}, &start, &AMPLE);
    ck_assert_int_eq(solution.verdict, VERDICT_UNKNOWN);
    ck_assert_uint_eq(solution.positions, 1 + game.patience);
}

static bool third_time(void *asked) {
    return ++*(int *)asked >= 3;
}

TEST(a_search_under_way_can_be_stopped) {
    Solution solution;
    int asked = 0;
    Budget budget = {UNLIMITED_POSITIONS, AMPLE.memory, third_time, .context = &asked};
    count_up((Counting){300000, 200000}, &budget, &solution);
    ck_assert_int_eq(solution.verdict, VERDICT_UNKNOWN);
    ck_assert_int_eq(asked, 3);
}
