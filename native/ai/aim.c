/* Aiming by trial flights. */
#include "ai/ai.h"
#include "flight.h"
#include "heading.h"
#include "random.h"
#include "status.h"
#include "tank.h"
#include "tank_picture.h"

enum { COARSE_STEP = 5, FLATTEST = 20, SECOND_TRY_FORCE = 1000 };

/* `RandomizeForce`. With a range that ten bits cannot reach, the original hangs. The port takes
 * the range's low end. */
void ai_random_force(Match *m, int low, int high) {
    enum { HIGHEST_DRAW = 1023 };
    int force = low;
    if (low <= HIGHEST_DRAW) {
        do {
            clock_spend(m, COST_FORCE_DRAW);
            force = random_byte(m);
            force |= (random_byte(m) & 3) << 8;
        } while (force < low || force > high);
    }
    mover(m)->force = (uint16_t)force;
    tank_limit_force(mover(m));
}

/* `MoveBarrelToNewPosition`. The original redraws the whole tank at every degree. The last drawing
 * on each side of upright covers all those before it, so with no timeline they only take time. */
void ai_turn_barrel(Match *m) {
    Tank *tank = mover(m);
    uint32_t drawing_time = 0;
    tank_paint_barrel(m, tank, SKY);
    for (;;) {
        sound_effect(m, EFFECT_ANGLE);
        bool about_to_flip = tank->angle == ANGLE_UP || tank->angle == ANGLE_UP + 1;
        if (step_timeline(m) || about_to_flip || drawing_time == 0) {
            uint64_t start = m->cycles;
            tank_draw(m, tank);
            drawing_time = (uint32_t)(m->cycles - start);
        } else {
            clock_spend(m, drawing_time);
        }
        status_show_angle(m, tank);
        if (m->flight_mode == FLIGHT_REAL)
            clock_wait_frames(m, 1);
        tank_paint_barrel(m, tank, SKY);
        if (tank->angle == m->aim_angle)
            break;
        tank->angle += tank->angle < m->aim_angle ? 1 : -1;
    }
    tank_draw(m, tank);
}

typedef enum { ON_TARGET, TOO_SHORT, TOO_FAR, LOST } Verdict;

/* `SetStartAndFlight`. A trial starts from the turret, not from the muzzle. */
static Verdict try_shot(Match *m, Target target, Aim *aim) {
    const Tank *tank = mover(m);
    shell_move_to(m, point_at(tank_centre_x(tank), tank->y - 4));
    ai_turn_barrel(m);
    aim->impact_x = flight_run(m, m->aim_angle).x;
    if (m->shell.hit == HIT_NOTHING)
        return LOST;
    if (m->shell.hit == target.seat + 1)
        return ON_TARGET;
    bool right_of_target = aim->impact_x > m->tanks[target.seat].x;
    return right_of_target == target.rightwards ? TOO_FAR : TOO_SHORT;
}

/* Positive degrees turn towards the target's horizon. */
static void lower_barrel(Match *m, Target target, int degrees) {
    m->aim_angle += target.rightwards ? -degrees : degrees;
}

/* Lowers the barrel from upright until a shot carries far enough. Returns false if none does. */
static bool bracket(Match *m, Target target, Aim *aim) {
    m->shell.force = mover(m)->force;
    m->aim_angle = (uint8_t)(ANGLE_UP + ((uint16_t)m->wind >> 7));
    for (;;) {
        switch (try_shot(m, target, aim)) {
        case ON_TARGET: return true;
        case TOO_FAR: lower_barrel(m, target, -1); return true;
        case LOST: lower_barrel(m, target, -1 - COARSE_STEP); return true;
        case TOO_SHORT: break;
        }
        int elevation = target.rightwards ? m->aim_angle : ANGLE_LEFT - m->aim_angle;
        if (elevation - COARSE_STEP <= FLATTEST)
            return false;
        lower_barrel(m, target, COARSE_STEP);
    }
}

/* Raises it again a degree at a time. Returns whether a shot stopped going too far. */
static bool raise_barrel(Match *m, Target target, Aim *aim, int most_tries) {
    for (int tries = 0; tries < most_tries; tries++) {
        Verdict verdict = try_shot(m, target, aim);
        if (verdict == TOO_SHORT)
            m->shell.force -= 5;
        if (verdict != ON_TARGET)
            lower_barrel(m, target, verdict == TOO_FAR ? -1 : 1);
        if (verdict != TOO_FAR)
            return true;
    }
    return false;
}

/* The original means to stop after five tries, but the status line overwrites its counter, so the
 * barrel can go round for ever. After one turn, the port goes on only if it sees an end. */
static void refine(Match *m, Target target, Aim *aim) {
    enum { FULL_TURN = 256, HORIZON = 256 * FULL_TURN };
    if (raise_barrel(m, target, aim, FULL_TURN))
        return;
    Step ahead;
    step_begin(&ahead, m, NULL);
    if (raise_barrel(&ahead.match, target, &(Aim){0}, HORIZON))
        raise_barrel(m, target, aim, HORIZON);
}

/* `TakeAim.NoSecondTry`, which still makes the second try if the first target did not need it. */
static Aim search(Match *m, Target target) {
    static const uint16_t least_force[SCORCH_CHOICES] = {375, 470, 630, 720, 820};
    Tank *tank = mover(m);
    Aim aim = {.target = target.seat};
    int low = least_force[m->setup.options.gravity];
    ai_random_force(m, low, low + SCORCH_HEIGHT - tank->y);
    m->flight_mode = FLIGHT_TRIAL;
    while (!bracket(m, target, &aim)) {
        if (!m->may_aim_again)
            return aim;
        m->may_aim_again = false;
        tank->force = SECOND_TRY_FORCE;
        tank_limit_force(tank);
    }
    refine(m, target, &aim);
    return aim;
}

/* `TakeAim`. Under a white flag it leaves the last shot's figures, and the pen at the muzzle. */
Aim ai_aim(Match *m, Target target) {
    if (mover(m)->defence == WHITE_FLAG)
        return (Aim){target.seat, m->muzzle.x};
    m->may_aim_again = true;
    return search(m, target);
}

/* `TakeAimExtra`: tries the others for as long as the last trial hits the ground. */
Aim ai_aim_at_anyone(Match *m, Target first_choice) {
    Aim aim = ai_aim(m, first_choice);
    for (int seat = player_count(m) - 1; seat >= 0 && m->shell.hit == HIT_GROUND; seat--)
        if (seat != first_choice.seat && ai_may_target(m, seat))
            aim = search(m, ai_target_at(m, seat));
    return aim;
}
