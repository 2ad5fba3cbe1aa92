#include "shell.h"

#include "heading.h"
#include "playfield.h"

void shell_place(Match *m, Point at) {
    m->shell.x = to_fixed(at.x);
    m->shell.y = to_fixed(at.y);
}

void shell_move_to(Match *m, Point at) {
    m->shell.x = to_fixed(at.x) | (m->shell.x & 0xffff);
    m->shell.y = to_fixed(at.y) | (m->shell.y & 0xffff);
}

/* The start of `Flight` */
void shell_launch(Match *m, uint8_t angle) {
    scorch_shell *shell = &m->shell;
    Heading heading = heading_of(angle);
    clock_spend(m, COST_LAUNCH);
    shell->force *= 2;
    shell->angle = angle;
    shell->hit = HIT_NOTHING;
    shell->leftwards = heading.leftwards;
    shell->vx = (uint32_t)shell->force * heading.across;
    shell->vy = (uint32_t)shell->force * heading.up;
    /* The original negates with the carry clear, which comes out one too low. */
    if (heading.leftwards)
        shell->vx = ~shell->vx;
}

/* `MakeWalls`. A bouncing shell is turned round on every step outside, and never moved back in. */
void shell_meet_walls(Match *m) {
    scorch_shell *shell = &m->shell;
    if (m->walls == WALLS_BOXY && is_negative(shell->y) && !is_negative(shell->vy))
        shell->vy = -shell->vy;
    if (m->walls == WALLS_NONE || column_on_screen(whole_part(shell->x)))
        return;
    shell->wall_touches++;
    if (m->walls == WALLS_WRAP) {
        shell->x += to_fixed(is_negative(shell->x) ? SCORCH_WIDTH : -SCORCH_WIDTH);
    } else {
        shell->vx = -shell->vx;
        shell->angle = (uint8_t)(ANGLE_LEFT - shell->angle);
    }
}

void shell_wait(Match *m) {
    static const uint8_t ticks[SCORCH_CHOICES] = {255, 150, 75, 35, 1};
    clock_wait_ticks(m, ticks[m->setup.options.missiles]);
    clock_spend(m, COST_KEY_CHECK);
}
