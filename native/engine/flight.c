#include "engine/flight.h"

#include <string.h>

#include "engine/cast.h"
#include "engine/heading.h"
#include "engine/line.h"
#include "engine/mirv.h"
#include "engine/terrain.h"
#include "engine/weapon_kinds.h"

typedef struct {
    Ink ink;
    bool trail;   /* every pixel of the path is painted */
    bool dotless; /* `tracerflag` */
    bool dives;   /* it starts below the horizon */
} Look;

static const Look PLAIN = {.ink = SOIL};

/* For each column, a row above which there is no ground and no actor to hit. */
typedef struct {
    uint8_t tops[SCORCH_WIDTH];
    int peak;
} Skyline;

static void survey_sky(Field *f, Skyline *skyline) {
    uint8_t peak = SCORCH_HEIGHT;
    memcpy(skyline->tops, f->ground, sizeof skyline->tops);
    cast_of(f)->outline(f, skyline->tops);
    for (int x = 0; x < SCORCH_WIDTH; x++)
        peak = skyline->tops[x] < peak ? skyline->tops[x] : peak;
    skyline->peak = peak;
}

static inline bool is_clear(const Skyline *skyline, Point from, Point to) {
    int lowest = from.y > to.y ? from.y : to.y;
    if (lowest < skyline->peak || !line_is_drawable(from, to))
        return true;
    int left = from.x < to.x ? from.x : to.x, right = from.x + to.x - left;
    for (int x = left; x <= right; x++)
        if (lowest >= skyline->tops[x])
            return false;
    return true;
}

static uint32_t probe_cost(const Field *f) {
    return COST_LINE_PIXEL + COST_LINE_PROBE + f->call.search_cost;
}

/* The time that `sweep` takes over a line on which it can find nothing. */
static void sweep_clear_sky(Field *f, Point from, Point to) {
    clock_spend(f, (uint32_t)line_start(f, from, to).longer * probe_cost(f));
}

/* `DrawCheck`: looks along one step of the flight, and keeps the first thing hit. */
static void sweep(Field *f, Point from, Point to, Look look, Point *impact) {
    for (Line line = line_start(f, from, to); line_next(f, &line);) {
        clock_spend(f, COST_LINE_PROBE);
        if (look.trail)
            playfield_plot(f, line.x, line.y, look.ink);
        if (f->shell.hit != HIT_NOTHING)
            continue;
        int actor = cast_find(f, line.x, (uint8_t)line.y);
        if (actor != NOBODY) {
            f->shell.hit = hit_on(actor);
            *impact = point_at(line.x, line.y);
        } else if ((uint8_t)line.y >= f->ground[line.x]) {
            f->shell.hit = HIT_GROUND;
            *impact = point_at(line.x, (uint8_t)(f->ground[line.x] - 1));
        }
    }
}

static void pace(Field *f, Look look) {
    bool hidden_laser = f->shell.weightless && !f->debug;
    bool bomblet = look.dotless && look.ink == SOIL;
    if (f->flight_mode == FLIGHT_REAL && !hidden_laser && !bomblet)
        shell_wait(f);
}

static void show_shell(Field *f, Look look) {
    enum { DEBUG_DELAY = 20 };
    if (f->flight_mode == FLIGHT_TRIAL) {
        if (!f->debug)
            return;
        clock_wait_ticks(f, DEBUG_DELAY);
    }
    if (!look.dotless)
        playfield_move_dot(f, 0, shell_position(f), look.ink);
}

static bool carries(Field *f, Weapon weapon) {
    return f->flight_mode == FLIGHT_REAL && f->load.weapon == weapon;
}

/* The steps of `fly_arc` in which an unseen shell only moves and takes time, all at once. Most of a
 * computer's trials are such. It stops before the first step that may do more. */
static void coast(Field *f, const Skyline *skyline) {
    scorch_shell shell = f->shell;
    uint32_t steps = 0, lines = 0, pixels = 0;
    bool has_roof = f->conditions.walls == SCORCH_WALLS_BOXY;
    for (Point from = shell_position(f); column_on_screen(from.x); steps++) {
        uint32_t x = shell.x + stride(shell.vx), y = shell.y - stride(shell.vy);
        Point to = point_at(whole_part(x), whole_part(y));
        if (!column_on_screen(to.x) || to.y > SCORCH_HEIGHT || (to.y < 0 && has_roof) ||
            !is_clear(skyline, from, to))
            break;
        if (line_is_drawable(from, to)) {
            int width = abs(to.x - from.x), height = abs(to.y - from.y);
            lines++, pixels += (uint32_t)(width > height ? width : height);
        }
        shell.x = x, shell.y = y, from = to;
        shell.vx += (uint32_t)f->conditions.wind;
        shell.vy -= (uint32_t)f->conditions.gravity << 8;
    }
    f->shell = shell;
    clock_spend(f, steps * (COST_FLIGHT_STEP + COST_LINE_CLIP) + lines * COST_LINE_SETUP +
                       pixels * probe_cost(f));
}

/* One arc of `Flight`. Returns false if it ended early, with a MIRV at its apex. */
static bool fly_arc(Field *f, uint8_t angle, Look look, Point *end) {
    scorch_shell *shell = &f->shell;
    Skyline skyline;
    survey_sky(f, &skyline);
    shell_launch(f, angle);
    if (look.dives)
        shell->vy = 0 - shell->vy;
    bool is_unseen = f->flight_mode == FLIGHT_TRIAL && !f->debug && !look.trail;
    for (;;) {
        if (is_unseen && !shell->weightless)
            coast(f, &skyline);
        Point from = *end = shell_position(f);
        clock_spend(f, COST_FLIGHT_STEP);
        shell_step_vertically(f);
        if (!shell->weightless) {
            shell_apply_gravity(f);
            if (is_negative(shell->vy) && carries(f, MIRV))
                return false;
        }
        shell->x += stride(shell->vx);
        Point to = shell_position(f);
        if (!look.trail && is_clear(&skyline, from, to))
            sweep_clear_sky(f, from, to);
        else
            sweep(f, from, to, look, end);
        if (!shell->weightless) {
            shell_apply_wind(f);
            shell_meet_walls(f);
        }
        pace(f, look);

        Point at = shell_position(f);
        if (shell->hit != HIT_NOTHING) {
            if (f->flight_mode != FLIGHT_TRIAL)
                *end = playfield_move_dot(f, 0, *end, look.ink);
            break;
        }
        if (shell->weightless && (at.y < 0 || !column_on_screen(at.x))) {
            shell->hit = HIT_GROUND;
            break;
        }
        if (at.y > SCORCH_HEIGHT)
            break;
        show_shell(f, look);
    }
    playfield_park_dot(f, 0, look.ink);
    return true;
}

static bool rebounds(Field *f, Point *impact) {
    int hit = f->shell.hit;
    return f->flight_mode == FLIGHT_REAL && hit != HIT_NOTHING && hit != HIT_GROUND &&
           cast_of(f)->strike(f, hit - 1, impact);
}

/* `Flight` */
static Point fly(Field *f, uint8_t angle, Look look) {
    for (;; look = PLAIN) {
        Point end;
        if (!fly_arc(f, angle, look, &end)) {
            mirv_rain(f);
            return end;
        }
        f->shell.force /= 2;
        if (!rebounds(f, &end))
            return end;
        shell_place(f, point_at(end.x, end.y - RELAUNCH_LIFT));
        angle = (uint8_t)(ANGLE_LEFT - f->shell.angle);
    }
}

Point flight_run(Field *f, uint8_t angle) {
    return fly(f, angle, PLAIN);
}

Point flight_run_bomblet(Field *f, uint8_t angle) {
    return fly(f, angle, (Look){.ink = SOIL, .trail = true, .dotless = true});
}

/* The muzzle's height is a byte, so one above the screen is far below it. */
static Point load(Field *f) {
    enum { LASER_FORCE = 257 };
    Point muzzle = point_at(f->muzzle.x, (uint8_t)f->muzzle.y);
    f->shell.weightless = f->load.weapon == LASER;
    f->shell.force = f->shell.weightless ? LASER_FORCE : f->load.force;
    shell_place(f, muzzle);
    return muzzle;
}

/* `Shoot`, from `AfterOffensiveText` */
Point flight_shoot(Field *f) {
    uint8_t angle = f->load.angle;
    Point end = load(f);
    if (f->flight_mode == FLIGHT_REAL && !f->shell.weightless)
        sound_effect(f, EFFECT_SHOOT);
    if (end.y >= terrain_height(f, end.x)) {
        f->shell.hit = HIT_GROUND;
        return end;
    }
    bool dives = f->load.downwards;
    if (carries(f, SMOKE_TRACER)) {
        /* `SecondFlight` flies it again, to rub the trail out. */
        fly_arc(f, angle, (Look){.ink = SOIL, .trail = true, .dives = dives}, &end);
        load(f);
        return fly(f, angle, (Look){.ink = SKY, .trail = true, .dotless = true, .dives = dives});
    }
    Ink ink = carries(f, LASER) && !f->debug ? SKY : SOIL;
    return fly(f, angle, (Look){.ink = ink, .dives = dives});
}
