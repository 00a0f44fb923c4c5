-- The Journey: each person's stars in each level that they have begun, and their latest attempt.

CREATE TABLE journey (
    user_id BIGINT NOT NULL,
    level TEXT NOT NULL,
    stars BIGINT NOT NULL,
    number BIGINT NOT NULL,
    design BIGINT NOT NULL,
    seed TEXT NOT NULL,
    chosen TEXT NOT NULL,
    result TEXT NOT NULL,
    played_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (user_id, level)
);
