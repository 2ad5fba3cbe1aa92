#include "flight.h"

#include "heading.h"
#include "line.h"
#include "random.h"
#include "soil.h"
#include "tank.h"
#include "tank_picture.h"
#include "terrain.h"
#include "weapons/weapons.h"

typedef struct {
    Ink ink;
    bool trail;   /* every pixel of the path is painted */
    bool dotless; /* `tracerflag` */
} Look;

static const Look PLAIN = {.ink = SOIL};

/* The highest row in which there is ground or a tank to hit. */
static int skyline(const Match *m) {
    int row = terrain_peak(m, 0, SCORCH_WIDTH - 1);
    for (int seat = 0; seat < player_count(m); seat++)
        if (m->tanks[seat].y - HIT_BOX_HEIGHT < row)
            row = m->tanks[seat].y - HIT_BOX_HEIGHT;
    return row;
}

/* The time that `sweep` takes over a line on which it can find nothing. */
static void sweep_clear_sky(Match *m, Point from, Point to) {
    int pixel_cost = COST_LINE_PIXEL + COST_LINE_PROBE + player_count(m) * COST_HIT_TEST;
    clock_spend(m, (uint32_t)(line_start(m, from, to).longer * pixel_cost));
}

/* `DrawCheck`: looks along one step of the flight, and keeps the first thing hit. */
static void sweep(Match *m, Point from, Point to, Look look, Point *impact) {
    for (Line line = line_start(m, from, to); line_next(m, &line);) {
        clock_spend(m, COST_LINE_PROBE);
        if (look.trail)
            playfield_plot(m, line.x, line.y, look.ink);
        if (m->shell.hit != HIT_NOTHING)
            continue;
        int seat = tank_at(m, line.x, (uint8_t)line.y);
        if (seat != NO_TANK) {
            m->shell.hit = (uint8_t)(seat + 1);
            *impact = point_at(line.x, line.y);
        } else if ((uint8_t)line.y >= m->ground[line.x]) {
            m->shell.hit = HIT_GROUND;
            *impact = point_at(line.x, (uint8_t)(m->ground[line.x] - 1));
        }
    }
}

static void pace(Match *m, Look look) {
    bool hidden_laser = m->shell.weightless && !m->debug;
    bool bomblet = look.dotless && look.ink == SOIL;
    if (m->flight_mode == FLIGHT_REAL && !hidden_laser && !bomblet)
        shell_wait(m);
}

static void show_shell(Match *m, Look look) {
    enum { DEBUG_DELAY = 20 };
    if (m->flight_mode == FLIGHT_TRIAL) {
        if (!m->debug)
            return;
        clock_wait_ticks(m, DEBUG_DELAY);
    }
    if (!look.dotless)
        playfield_move_dot(m, 0, shell_position(m), look.ink);
}

static bool carries(Match *m, Item weapon) {
    return m->flight_mode == FLIGHT_REAL && mover(m)->weapon == weapon;
}

/* One arc of `Flight`. Returns false if it ended early, with a MIRV at its apex. */
static bool fly_arc(Match *m, uint8_t angle, Look look, Point *end) {
    scorch_shell *shell = &m->shell;
    int clear_above = look.trail ? INT16_MIN : skyline(m);
    shell_launch(m, angle);
    for (;;) {
        Point from = *end = shell_position(m);
        clock_spend(m, COST_FLIGHT_STEP);
        shell_step_vertically(m);
        if (!shell->weightless) {
            shell_apply_gravity(m);
            if (is_negative(shell->vy) && carries(m, MIRV))
                return false;
        }
        shell->x += stride(shell->vx);
        Point to = shell_position(m);
        if (from.y < clear_above && to.y < clear_above)
            sweep_clear_sky(m, from, to);
        else
            sweep(m, from, to, look, end);
        if (!shell->weightless) {
            shell_apply_wind(m);
            shell_meet_walls(m);
        }
        pace(m, look);

        Point at = shell_position(m);
        if (shell->hit != HIT_NOTHING) {
            if (m->flight_mode != FLIGHT_TRIAL)
                *end = playfield_move_dot(m, 0, *end, look.ink);
            break;
        }
        if (shell->weightless && (at.y < 0 || !column_on_screen(at.x))) {
            shell->hit = HIT_GROUND;
            break;
        }
        if (at.y > SCORCH_HEIGHT)
            break;
        show_shell(m, look);
    }
    playfield_park_dot(m, 0, look.ink);
    return true;
}

/* `MagDeflector`. Its test for the right edge never fires, and the height is its own muzzle's. */
static Point deflect(Match *m, Tank *target) {
    enum { DISTANCE = 18 };
    int x = tank_centre_x(target);
    bool leftwards = random_top_bit(m) && x >= DISTANCE;
    m->shell.hit = HIT_GROUND;
    tank_lose_defence(m, target);
    return point_at(leftwards ? x - DISTANCE : x + DISTANCE, m->muzzle.y);
}

/* `BouncyCastle`: returns the angle at which the shell goes back. */
static uint8_t bounce(Match *m, Tank *target, Point impact) {
    if (mover(m)->weapon == FUNKY_BOMB)
        soil_range_everywhere(m);
    sound_effect(m, EFFECT_BOUNCE);
    tank_lose_defence(m, target);
    shell_place(m, point_at(impact.x, impact.y - RELAUNCH_LIFT));
    return (uint8_t)(ANGLE_LEFT - m->shell.angle);
}

/* Counts a direct hit, and returns the tank if its defence gets to answer. */
static Tank *score_direct_hit(Match *m) {
    if (m->flight_mode != FLIGHT_REAL || m->shell.hit == HIT_NOTHING || m->shell.hit == HIT_GROUND)
        return NULL;
    Tank *target = &m->tanks[m->shell.hit - 1];
    if (target != mover(m))
        m->sides[m->mover].hits++;
    return carries(m, TRACER) || carries(m, SMOKE_TRACER) || carries(m, LASER) ? NULL : target;
}

/* `Flight` */
static Point fly(Match *m, uint8_t angle, Look look) {
    for (;; look = PLAIN) {
        Point end;
        if (!fly_arc(m, angle, look, &end)) {
            mirv_rain(m);
            return end;
        }
        m->shell.force /= 2;
        Tank *target = score_direct_hit(m);
        if (target && target->defence == MAG_DEFLECTOR)
            return deflect(m, target);
        if (!target || target->defence != BOUNCY_CASTLE)
            return end;
        angle = bounce(m, target, end);
    }
}

Point flight_run(Match *m, uint8_t angle) {
    return fly(m, angle, PLAIN);
}

Point flight_run_bomblet(Match *m, uint8_t angle) {
    return fly(m, angle, (Look){.ink = SOIL, .trail = true, .dotless = true});
}

/* The muzzle's height is a byte, so one above the screen is far below it. */
static Point load(Match *m) {
    enum { LASER_FORCE = 257 };
    Point muzzle = point_at(m->muzzle.x, (uint8_t)m->muzzle.y);
    m->shell.weightless = mover(m)->weapon == LASER;
    m->shell.force = m->shell.weightless ? LASER_FORCE : mover(m)->force;
    shell_place(m, muzzle);
    return muzzle;
}

/* `Shoot`, from `AfterOffensiveText` */
Point flight_shoot(Match *m) {
    uint8_t angle = mover(m)->angle;
    Point end = load(m);
    if (m->flight_mode == FLIGHT_REAL && !m->shell.weightless)
        sound_effect(m, EFFECT_SHOOT);
    if (end.y >= terrain_height(m, end.x)) {
        m->shell.hit = HIT_GROUND;
        return end;
    }
    if (carries(m, SMOKE_TRACER)) {
        /* `SecondFlight` flies it again, to rub the trail out. */
        fly_arc(m, angle, (Look){.ink = SOIL, .trail = true}, &end);
        load(m);
        return fly(m, angle, (Look){.ink = SKY, .trail = true, .dotless = true});
    }
    return fly(m, angle, (Look){.ink = carries(m, LASER) && !m->debug ? SKY : SOIL});
}
