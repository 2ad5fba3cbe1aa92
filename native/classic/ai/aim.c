/* Aiming by trial flights. */
#include "classic/ai/ai.h"
#include "classic/status.h"
#include "classic/tank.h"
#include "classic/tank_picture.h"
#include "engine/flight.h"
#include "engine/heading.h"
#include "engine/random.h"

enum { COARSE_STEP = 5, FLATTEST = 20, SECOND_TRY_FORCE = 1000 };

/* `RandomizeForce`. With a range that ten bits cannot reach, the original hangs. The port takes
 * the range's low end. */
void ai_random_force(Game *g, int low, int high) {
    enum { HIGHEST_DRAW = 1023 };
    int force = low;
    if (low <= HIGHEST_DRAW) {
        do {
            clock_spend(&g->field, COST_FORCE_DRAW);
            force = random_byte(&g->field);
            force |= (random_byte(&g->field) & 3) << 8;
        } while (force < low || force > high);
    }
    mover(g)->force = (uint16_t)force;
    tank_limit_force(mover(g));
}

/* `MoveBarrelToNewPosition`. The original redraws the whole tank at every degree. The last drawing
 * on each side of upright covers all those before it, so with no timeline they only take time. */
void ai_turn_barrel(Game *g) {
    Tank *tank = mover(g);
    uint32_t drawing_time = 0;
    tank_paint_barrel(g, tank, SKY);
    for (;;) {
        sound_effect(&g->field, EFFECT_ANGLE);
        bool about_to_flip = tank->angle == ANGLE_UP || tank->angle == ANGLE_UP + 1;
        if (g->field.call.timeline || about_to_flip || drawing_time == 0) {
            uint64_t start = g->field.cycles;
            tank_draw(g, tank);
            drawing_time = (uint32_t)(g->field.cycles - start);
        } else {
            clock_spend(&g->field, drawing_time);
        }
        status_show_angle(g, tank);
        if (g->field.flight_mode == FLIGHT_REAL)
            clock_wait_frames(&g->field, 1);
        tank_paint_barrel(g, tank, SKY);
        if (tank->angle == g->aim_angle)
            break;
        tank->angle += tank->angle < g->aim_angle ? 1 : -1;
    }
    tank_draw(g, tank);
}

typedef enum { ON_TARGET, TOO_SHORT, TOO_FAR, LOST } Verdict;

/* `SetStartAndFlight`. A trial starts from the turret, not from the muzzle. */
static Verdict try_shot(Game *g, Target target, Aim *aim) {
    const Tank *tank = mover(g);
    shell_move_to(&g->field, point_at(tank_centre_x(tank), tank->y - 4));
    ai_turn_barrel(g);
    aim->impact_x = flight_run(&g->field, g->aim_angle).x;
    if (g->field.shell.hit == HIT_NOTHING)
        return LOST;
    if (g->field.shell.hit == hit_on(target.seat))
        return ON_TARGET;
    bool right_of_target = aim->impact_x > g->tanks[target.seat].x;
    return right_of_target == target.rightwards ? TOO_FAR : TOO_SHORT;
}

/* Positive degrees turn towards the target's horizon. */
static void lower_barrel(Game *g, Target target, int degrees) {
    g->aim_angle += target.rightwards ? -degrees : degrees;
}

/* Lowers the barrel from upright until a shot carries far enough. Returns false if none does. */
static bool bracket(Game *g, Target target, Aim *aim) {
    g->field.shell.force = mover(g)->force;
    g->aim_angle = (uint8_t)(ANGLE_UP + ((uint16_t)g->field.conditions.wind >> 7));
    for (;;) {
        switch (try_shot(g, target, aim)) {
        case ON_TARGET: return true;
        case TOO_FAR: lower_barrel(g, target, -1); return true;
        case LOST: lower_barrel(g, target, -1 - COARSE_STEP); return true;
        case TOO_SHORT: break;
        }
        int elevation = target.rightwards ? g->aim_angle : ANGLE_LEFT - g->aim_angle;
        if (elevation - COARSE_STEP <= FLATTEST)
            return false;
        lower_barrel(g, target, COARSE_STEP);
    }
}

/* Raises it again a degree at a time. Returns whether a shot stopped going too far. */
static bool raise_barrel(Game *g, Target target, Aim *aim, int most_tries) {
    for (int tries = 0; tries < most_tries; tries++) {
        Verdict verdict = try_shot(g, target, aim);
        if (verdict == TOO_SHORT)
            g->field.shell.force -= 5;
        if (verdict != ON_TARGET)
            lower_barrel(g, target, verdict == TOO_FAR ? -1 : 1);
        if (verdict != TOO_FAR)
            return true;
    }
    return false;
}

/* The original means to stop after five tries, but the status line overwrites its counter, so the
 * barrel can go round for ever. After one turn, the port goes on only if it sees an end. */
static void refine(Game *g, Target target, Aim *aim) {
    enum { FULL_TURN = 256, HORIZON = 256 * FULL_TURN };
    if (raise_barrel(g, target, aim, FULL_TURN))
        return;
    Game ahead = *g;
    ahead.field.call.timeline = NULL;
    if (raise_barrel(&ahead, target, &(Aim){0}, HORIZON))
        raise_barrel(g, target, aim, HORIZON);
}

/* `TakeAim.NoSecondTry`, which still makes the second try if the first target did not need it. */
static Aim search(Game *g, Target target) {
    static const uint16_t least_force[SCORCH_CHOICES] = {375, 470, 630, 720, 820};
    Tank *tank = mover(g);
    Aim aim = {.target = target.seat};
    int low = least_force[g->setup.options.gravity];
    ai_random_force(g, low, low + SCORCH_HEIGHT - tank->y);
    g->field.flight_mode = FLIGHT_TRIAL;
    while (!bracket(g, target, &aim)) {
        if (!g->may_aim_again)
            return aim;
        g->may_aim_again = false;
        tank->force = SECOND_TRY_FORCE;
        tank_limit_force(tank);
    }
    refine(g, target, &aim);
    return aim;
}

/* `TakeAim`. Under a white flag it leaves the last shot's figures, and the pen at the muzzle. */
Aim ai_aim(Game *g, Target target) {
    if (mover(g)->defence == WHITE_FLAG)
        return (Aim){target.seat, g->field.muzzle.x};
    g->may_aim_again = true;
    return search(g, target);
}

/* `TakeAimExtra`: tries the others for as long as the last trial hits the ground. */
Aim ai_aim_at_anyone(Game *g, Target first_choice) {
    Aim aim = ai_aim(g, first_choice);
    for (int seat = player_count(g) - 1; seat >= 0 && g->field.shell.hit == HIT_GROUND; seat--)
        if (seat != first_choice.seat && ai_may_target(g, seat))
            aim = search(g, ai_target_at(g, seat));
    return aim;
}
