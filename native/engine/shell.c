#include "engine/shell.h"

#include "engine/heading.h"
#include "engine/playfield.h"

void shell_place(Field *f, Point at) {
    f->shell.x = to_fixed(at.x);
    f->shell.y = to_fixed(at.y);
}

void shell_move_to(Field *f, Point at) {
    f->shell.x = to_fixed(at.x) | (f->shell.x & 0xffff);
    f->shell.y = to_fixed(at.y) | (f->shell.y & 0xffff);
}

/* The start of `Flight` */
void shell_launch(Field *f, uint8_t angle) {
    scorch_shell *shell = &f->shell;
    Heading heading = heading_of(f, angle);
    clock_spend(f, COST_LAUNCH);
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
void shell_meet_walls(Field *f) {
    scorch_shell *shell = &f->shell;
    if (f->conditions.walls == SCORCH_WALLS_BOXY && is_negative(shell->y) &&
        !is_negative(shell->vy))
        shell->vy = -shell->vy;
    if (f->conditions.walls == SCORCH_WALLS_NONE || column_on_screen(whole_part(shell->x)))
        return;
    shell->wall_touches++;
    if (f->conditions.walls == SCORCH_WALLS_WRAP) {
        shell->x += to_fixed(is_negative(shell->x) ? SCORCH_WIDTH : -SCORCH_WIDTH);
    } else {
        shell->vx = -shell->vx;
        shell->angle = (uint8_t)(ANGLE_LEFT - shell->angle);
    }
}

void shell_wait(Field *f) {
    clock_wait_ticks(f, f->conditions.delay);
    clock_spend(f, COST_KEY_CHECK);
}
