#include "solver/spider/spider.h"

#include "solver/spider/planner.h"

void spider_plan(const Variant *variant, const View *view, const Budget *budget, MoveList *line) {
    spider_planner_line(variant, view, budget, line);
}
