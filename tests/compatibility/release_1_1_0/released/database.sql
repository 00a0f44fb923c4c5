BEGIN TRANSACTION;
CREATE TABLE accuracy (
    user_id BIGINT NOT NULL,
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    game TEXT NOT NULL,
    good BIGINT NOT NULL,
    choices BIGINT NOT NULL,
    PRIMARY KEY (user_id, match_id)
);
INSERT INTO "accuracy" VALUES(1456074443980800023,1853070350745665436,'migration',0,0);
INSERT INTO "accuracy" VALUES(1456074443980800023,1853070350746336960,'migration',8,17);
INSERT INTO "accuracy" VALUES(1456074443980800023,1853070350746353906,'choppa',5,8);
CREATE TABLE arena_threads (
    id INTEGER PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    number BIGINT NOT NULL
);
INSERT INTO "arena_threads" VALUES(1456074464952320000,1456074443980800018,1456074443980800145,1);
INSERT INTO "arena_threads" VALUES(1456079959490560000,1456074443980800018,1456079938519040117,1);
INSERT INTO "arena_threads" VALUES(1456080022405120000,1456074443980800018,1456079938519040117,2);
CREATE TABLE arenas (
    id INTEGER PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    language TEXT NOT NULL,
    turn_seconds BIGINT NOT NULL,
    planned_at DOUBLE PRECISION NOT NULL,
    seconds BIGINT NOT NULL,
    starts_at DOUBLE PRECISION NOT NULL,
    ends_at DOUBLE PRECISION NOT NULL,
    weeks_left BIGINT NOT NULL,
    outcome TEXT,
    message_id BIGINT NOT NULL,
    wake_at DOUBLE PRECISION,
    revision BIGINT NOT NULL
);
INSERT INTO "arenas" VALUES(1853070350745753998,1456074443980800018,1456074443980800145,'migration','en',30,1767225600.0,2700,1767225600.0,1767225635.0,0,'finished',1456074443980800147,NULL,7);
INSERT INTO "arenas" VALUES(1853071724380221842,1456074443980800018,1456079938519040117,'migration','en',30,1767226910.0,2700,1767226910.0,1767229610.0,0,NULL,1456079938519040119,1767226910.0,7);
CREATE TABLE computer_results (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    level TEXT NOT NULL,
    ahead BIGINT NOT NULL,
    behind BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id, game, level)
);
INSERT INTO "computer_results" VALUES(1456074443980800018,1456074443980800023,'migration','easy',0,1);
CREATE TABLE daily_posts (
    guild_id INTEGER PRIMARY KEY,
    channel_id BIGINT NOT NULL,
    due_at DOUBLE PRECISION NOT NULL,
    last_posted BIGINT NOT NULL,
    tried_at DOUBLE PRECISION NOT NULL,
    refused BIGINT NOT NULL
);
INSERT INTO "daily_posts" VALUES(1456074443980800018,1456079435202560000,1767312000.0,20454,0.0,0);
CREATE TABLE daily_progress (
    user_id INTEGER PRIMARY KEY,
    day BIGINT NOT NULL,
    answers TEXT NOT NULL,
    last_finished BIGINT NOT NULL,
    streak BIGINT NOT NULL,
    best_streak BIGINT NOT NULL
);
INSERT INTO "daily_progress" VALUES(1456074443980800023,20454,'self forward,self forward,self forward',20454,1,1);
INSERT INTO "daily_progress" VALUES(1456074443980800024,20454,'self forward',0,0,0);
CREATE TABLE daily_results (
    guild_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    score BIGINT NOT NULL,
    finished_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, day, user_id)
);
INSERT INTO "daily_results" VALUES(1456074443980800018,20454,1456074443980800023,'Ann',0,1767226910.0);
CREATE TABLE entrants (
    arena_id BIGINT NOT NULL REFERENCES arenas (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    name TEXT NOT NULL,
    language TEXT NOT NULL,
    presence TEXT NOT NULL,
    free_since DOUBLE PRECISION NOT NULL,
    match_id BIGINT NOT NULL,
    thread_id BIGINT NOT NULL,
    met TEXT NOT NULL,
    points BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    games BIGINT NOT NULL,
    streak BIGINT NOT NULL,
    scored_at DOUBLE PRECISION NOT NULL,
    place BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    PRIMARY KEY (arena_id, user_id)
);
INSERT INTO "entrants" VALUES(1853070350745753998,1456074443980800023,1,'Ann','en','in',1767225630.0,0,1456074464952320000,'2',2,1,1,1,1767225630.0,1,4);
INSERT INTO "entrants" VALUES(1853070350745753998,1456074443980800024,2,'Bob','en','paused',1767225750.0,0,1456074464952320000,'1',0,0,1,0,0.0,0,4);
INSERT INTO "entrants" VALUES(1853071724380221842,1456074443980800027,1,'Eve','en','in',1767226925.0,1853071750594655622,1456079959490560000,'2',2,1,1,1,1767226925.0,0,4);
INSERT INTO "entrants" VALUES(1853071724380221842,1456074443980800028,2,'Finn','en','paused',1767227045.0,0,1456079959490560000,'1',0,0,1,0,0.0,0,3);
INSERT INTO "entrants" VALUES(1853071724380221842,1456074443980800023,3,'Ann','en','in',1767226925.0,1853071750594655622,1456079959490560000,'',0,0,0,0,0.0,0,2);
INSERT INTO "entrants" VALUES(1853071724380221842,1456074443980800024,4,'Bob','en','in',1767226925.0,1853071750594560643,1456080022405120000,'',0,0,0,0,0.0,0,2);
INSERT INTO "entrants" VALUES(1853071724380221842,1456074443980800025,5,'Cleo','en','in',1767226925.0,1853071750594560643,1456080022405120000,'',0,0,0,0,0.0,0,2);
CREATE TABLE heartbeats (
    shard_count BIGINT NOT NULL,
    shard_id BIGINT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (shard_count, shard_id)
);
INSERT INTO "heartbeats" VALUES(1,0,1767226945.0);
CREATE TABLE lobby_notices (
    guild_id INTEGER PRIMARY KEY,
    match_id BIGINT NOT NULL,
    told_at DOUBLE PRECISION NOT NULL
);
INSERT INTO "lobby_notices" VALUES(1456074443980800018,1853071472722615676,1767226745.0);
CREATE TABLE logins (
    bucket BIGINT NOT NULL,
    number BIGINT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (bucket, number)
);
CREATE TABLE matches (
    id INTEGER PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    status TEXT NOT NULL,
    revision BIGINT NOT NULL,
    wake_at DOUBLE PRECISION,
    unshown_since DOUBLE PRECISION,
    body TEXT NOT NULL
, body_format BIGINT NOT NULL DEFAULT 1 CHECK (body_format = 1 OR status <> 'damaged'));
INSERT INTO "matches" VALUES(1853070350745665436,1456074443980800018,1456074443980800029,'finished',4,NULL,NULL,'{"id":1853070350745665436,"game":"migration","origin":{"guild_id":1456074443980800018,"channel_id":1456074443980800029,"language":"en","plain_emoji":false,"surface":"channel","rematch_of":null,"arena_id":null,"challenge":false,"visited":null},"terms":{"pace":"live","live_seconds":60,"slow_seconds":86400,"quick_set_up":null,"coaching":null,"house_rules":{},"chosen":[],"restored":false},"seats":[{"piece":"buffalo","user_id":1456074443980800023,"name":"Ann","language":"en","delegates":true,"left":true},{"piece":"ram","level":"easy"}],"status":"finished","lobby":{},"timing":{},"ending":{"at":1767225600.0,"stopped":null,"ratings":{},"was_aside":false},"dice":{"seed":"4e07408562bedb8b60ce05c1decfe3ad16b72230967de01f640b7e4729b49fce","seed_hash":"80903da4e6bbdf96e8ff6fc3966b0cfd355c7e860bdd1caa8e4722d9230e40ac","earlier":[]},"revision":4,"changed_at":1767225600.0,"progress":{"state":{"track":"S.GGR..*..R.*.*.R..*..F","herd":[{"square":0,"points":0,"used":0},{"square":1,"points":0,"used":0}],"phase":"choose","card":3,"left":1,"winner":2},"steps":"card 2\ncard 5\ncard 4\nself forward\ncard 3\nleave 1\n","turn":2,"recent":[{"kind":"cut","seat":1,"number":2},{"kind":"cut","seat":2,"number":5},{"kind":"first","seat":2},{"kind":"drew","seat":2,"number":4},{"kind":"walked","seat":2,"number":1,"word":"forward","target":2},{"kind":"drew","seat":1,"number":3},{"kind":"left","seat":1},{"kind":"won","seat":2}],"fresh":2,"decided":[1,0]},"ahead":{},"vote":{"seats":[],"lapses":0},"delivery":{"message_id":1456074443980800126}}',2);
INSERT INTO "matches" VALUES(1853070350745922792,1456074443980800018,1456074443980800029,'finished',4,NULL,NULL,'{"id":1853070350745922792,"game":"migration","origin":{"guild_id":1456074443980800018,"channel_id":1456074443980800029,"language":"en","plain_emoji":false,"surface":"channel","rematch_of":null,"arena_id":null,"challenge":false,"visited":null},"terms":{"pace":"live","live_seconds":60,"slow_seconds":86400,"quick_set_up":null,"coaching":null,"house_rules":{},"chosen":[],"restored":false},"seats":[{"piece":"buffalo","user_id":1456074443980800025,"name":"Cleo","language":"en"},{"piece":"ram","user_id":1456074443980800026,"name":"Dev","language":"en","left":true}],"status":"finished","lobby":{},"timing":{},"ending":{"at":1767225600.0,"stopped":null,"ratings":{"1":{"rating":1069,"change":69},"2":{"rating":963,"change":-37}},"was_aside":false},"dice":{"seed":"d4735e3a265e16eee03f59718b9b5d03019c07d8b6c51f90da3a666eec13ab35","seed_hash":"0c08173828583fc6ecd6ecdbcca7b6939c49c242ad5107e39deb7b0a5996b903","earlier":[]},"revision":4,"changed_at":1767225600.0,"progress":{"state":{"track":"S.GGR..*..R.*.*.R..*..F","phase":"choose","mover":2,"card":4,"left":2,"winner":1},"steps":"card 6\ncard 6\ncard 6\ncard 6\ncard 1\ncard 1\ncard 3\ncard 4\ncard 4\nleave 2\n","turn":2,"recent":[{"kind":"cut","seat":2,"number":6},{"kind":"tied","seat":0},{"kind":"cut","seat":1,"number":6},{"kind":"cut","seat":2,"number":6},{"kind":"tied","seat":0},{"kind":"cut","seat":1,"number":1},{"kind":"cut","seat":2,"number":1},{"kind":"tied","seat":0},{"kind":"cut","seat":1,"number":3},{"kind":"cut","seat":2,"number":4},{"kind":"first","seat":2},{"kind":"drew","seat":2,"number":4},{"kind":"left","seat":2},{"kind":"won","seat":1}],"fresh":2,"decided":[-1,1]},"ahead":{},"vote":{"seats":[],"lapses":0},"delivery":{"message_id":1456074443980800119}}',2);
INSERT INTO "matches" VALUES(1853070350746336960,1456074443980800018,1456074443980800029,'finished',44,NULL,NULL,'{"id":1853070350746336960,"game":"migration","origin":{"guild_id":1456074443980800018,"channel_id":1456074443980800029,"language":"en","plain_emoji":false,"surface":"channel","rematch_of":null,"arena_id":null,"challenge":false,"visited":null},"terms":{"pace":"live","live_seconds":60,"slow_seconds":86400,"quick_set_up":null,"coaching":null,"house_rules":{"nightfall":60},"chosen":["house_rules"],"restored":false},"seats":[{"piece":"buffalo","user_id":1456074443980800023,"name":"Ann","language":"en"},{"piece":"ram","user_id":1456074443980800024,"name":"Bob","language":"en"}],"status":"finished","lobby":{},"timing":{},"ending":{"at":1767225600.0,"stopped":null,"ratings":{"1":{"rating":963,"change":-37},"2":{"rating":1069,"change":69}},"was_aside":false},"dice":{"seed":"6b86b273ff34fce19d6b804eff5a3f5747ada4eaa22f1d49c01e52ddb7875b4b","seed_hash":"9c2e4d8fe97d881430de4e754b4205b9c27ce96715231cffc4337340cb110280","earlier":[]},"revision":44,"changed_at":1767225600.0,"progress":{"state":{"track":"S.GGR..*..R.*.*.R..*..F","herd":[{"square":16,"points":0,"used":0},{"square":22,"points":3,"used":0}],"phase":"choose","mover":2,"owed":2,"winner":2,"turns_left":21,"second":2},"steps":"card 6\ncard 6\ncard 3\ncard 1\ncard 6\nself forward\ncard 5\nself forward\ncard 3\nself back\ncard 2\nself forward\ncard 2\nself forward\ncard 5\nself forward\ncard 6\nother forward\ncard 4\ncard 5\nother forward\ncard 1\nself forward\ncard 2\nself back\ncard 3\nother back\ncard 2\nother back\ncard 5\nself forward\ncard 5\nother back\ncard 1\nself forward\ncard 4\nself forward\ncard 4\nself forward\ncard 4\nself forward\ncard 1\nself forward\ncard 2\nself forward\ncard 6\nself back\ncard 4\nself forward\ncard 6\ncard 6\nself forward\ncard 1\nself back\ncard 6\nself forward\ncard 3\nself forward\ncard 3\ncard 5\nself forward\ncard 1\nself forward\ncard 6\nself forward\ncard 6\nself back\ncard 5\ncard 4\nself forward\ncard 4\ncard 5\nself forward\ncard 6\ncard 4\nself forward\ncard 4\nself forward\ncard 5\nself forward\ncard 6\nother forward\ncard 3\nself forward\ncard 2\nself back\ncard 3\nother forward\ncard 1\nself forward\n","turn":41,"recent":[{"kind":"walked","seat":2,"number":2,"word":"forward","target":2},{"kind":"drew","seat":1,"number":6},{"kind":"pushed","seat":1,"number":3,"word":"forward","target":2},{"kind":"crossed","seat":2},{"kind":"drew","seat":2,"number":3},{"kind":"walked","seat":2,"number":3,"word":"forward","target":2},{"kind":"drew","seat":1,"number":2},{"kind":"walked","seat":1,"number":2,"word":"back","target":1},{"kind":"drew","seat":2,"number":3},{"kind":"pushed","seat":2,"number":3,"word":"forward","target":1},{"kind":"river","seat":1,"number":2},{"kind":"drew","seat":2,"number":1},{"kind":"walked","seat":2,"number":1,"word":"forward","target":2},{"kind":"won","seat":2}],"fresh":2,"decided":[38,40]},"ahead":{},"vote":{"seats":[],"lapses":0},"delivery":{"message_id":1456074443980800069}}',2);
INSERT INTO "matches" VALUES(1853070350746353906,1456074443980800018,1456074443980800029,'finished',29,NULL,NULL,'{"id":1853070350746353906,"game":"choppa","origin":{"guild_id":1456074443980800018,"channel_id":1456074443980800029,"language":"en","plain_emoji":false,"surface":"channel","rematch_of":null,"arena_id":null,"challenge":false,"visited":null},"terms":{"pace":"live","live_seconds":60,"slow_seconds":86400,"quick_set_up":null,"coaching":null,"house_rules":{"two_dice":true,"last_call":true,"strong_cards":true},"chosen":["house_rules"],"restored":false},"seats":[{"piece":"fox","user_id":1456074443980800023,"name":"Ann","language":"en","dealt":1},{"piece":"frog","user_id":1456074443980800024,"name":"Bob","language":"en","dealt":1}],"status":"finished","lobby":{},"timing":{},"ending":{"at":1767225600.0,"stopped":null,"ratings":{"1":{"rating":963,"change":-37},"2":{"rating":1069,"change":69}},"was_aside":false},"dice":{"seed":"5feceb66ffc86f38d952786c6d696c79c2dbc239dd4e91b46729d73a27fb57e9","seed_hash":"67050eeb5f95abf57449d92629dcf69f80c26247e207ad006a862d1e4e6498ff","earlier":[]},"revision":29,"changed_at":1767225600.0,"progress":{"state":{"house":{"two_dice":true,"last_call":true,"strong_cards":true},"soldiers":[{"square":20,"lost_turns":1,"card":"rest"},{"square":25,"card":"cover","spare":2}],"pile":[0,0,0,0,0,0,0,0],"groups":[],"rolls":[],"phase":"race","order":[2,1],"turn":0,"tiles":["start","jungle","tunnel","jungle","tunnel","advance","vines","jungle","jungle","jungle","jungle","jungle","jungle","jungle","jungle","jungle","retreat","jungle","mud","advance","bridge","retreat","lost","jungle","jungle","choppa"],"path":{"cells":[180,179,198,217,218,219,200,201,182,183,184,165,166,147,148,129,130,111,92,73,72,71,70,89,108,107],"free":104469973312563925735082306944347441162486698182854421659768955338752},"played":[],"rounds":14,"winner":2},"steps":"die 2\ndie 1\nlay jungle west\nlay tunnel south\nlay jungle south\nlay tunnel east\nlay advance east\nlay vines north\nlay jungle east\nlay jungle north\nlay jungle east\nlay jungle east\nlay jungle north\nlay jungle east\nlay jungle north\nlay jungle east\nlay jungle north\nlay retreat east\nlay jungle north\nlay mud north\nlay advance north\nlay bridge west\nlay retreat west\nlay lost west\nlay jungle south\nlay jungle south\nlay choppa west\ndeal cover\ndeal rest\ndie 1\ndie 2\nkeep 1\ndie 1\ndie 3\nkeep 1\ndie 3\ndie 6\nkeep 6\ndie 1\ndie 2\nkeep 1\ndie 5\ndie 2\nkeep 5\ndie 3\ndie 5\nkeep 5\ndie 6\ndie 2\nkeep 6\ndie 6\ndie 1\nkeep 6\ndie 5\ndie 3\nkeep 3\ndie 4\ndie 1\nkeep 1\ndie 3\ndie 4\nkeep 4\ndie 1\ndie 2\nkeep 1\ndie 6\ndie 1\nkeep 6\ndie 4\ndie 2\nkeep 4\ndie 3\ndie 3\nkeep 3\ndie 4\ndie 3\nkeep 4\ndie 2\ndie 3\nkeep 3\ndie 4\ndie 1\nkeep 1\ndie 6\ndie 2\nkeep 2\ndie 6\ndie 1\nkeep 6\ndie 4\ndie 1\nkeep 1\ndie 4\ndie 4\nkeep 4\ndie 3\ndie 3\nkeep 3\ndie 1\ndie 5\nkeep 1\n","turn":25,"recent":[{"kind":"kept","seat":2,"number":2,"word":"6"},{"kind":"trapped","seat":2,"word":"bridge"},{"kind":"kept","seat":1,"number":6,"word":"1"},{"kind":"hid","seat":1},{"kind":"skipped","seat":2},{"kind":"kept","seat":1,"number":1,"word":"4"},{"kind":"carried","seat":1,"number":20,"word":"retreat"},{"kind":"trapped","seat":1,"word":"bridge"},{"kind":"kept","seat":2,"number":4,"word":"4"},{"kind":"skipped","seat":1},{"kind":"kept","seat":2,"number":3,"word":"3"},{"kind":"boarded","seat":2,"number":2},{"kind":"kept","seat":1,"number":1,"word":"5"},{"kind":"carried","seat":1,"number":20,"word":"retreat"},{"kind":"trapped","seat":1,"word":"bridge"},{"kind":"won","seat":2}],"fresh":4,"chosen_by":{"3":"computer","4":"computer","5":"computer","6":"computer","7":"computer","8":"computer","9":"computer","10":"computer","11":"computer","12":"computer","13":"computer","14":"computer","15":"computer","16":"computer","17":"computer","18":"computer","19":"computer","20":"computer","21":"computer","22":"computer","23":"computer","24":"computer","25":"computer","26":"computer","27":"computer"},"decided":[24,23]},"ahead":{},"vote":{"seats":[],"lapses":0},"delivery":{"message_id":1456074443980800031,"cards_told":{"1":1,"2":1}}}',2);
INSERT INTO "matches" VALUES(1853070361232060471,1456074443980800018,1456074464952320000,'finished',20,NULL,NULL,'{"id":1853070361232060471,"game":"migration","origin":{"guild_id":1456074443980800018,"channel_id":1456074464952320000,"language":"en","plain_emoji":false,"surface":"channel","rematch_of":null,"arena_id":1853070350745753998,"challenge":false,"visited":null},"terms":{"pace":"live","live_seconds":30,"slow_seconds":86400,"quick_set_up":true,"coaching":null,"house_rules":{"nightfall":60},"chosen":[],"restored":false},"seats":[{"piece":"buffalo","user_id":1456074443980800023,"name":"Ann","language":"en"},{"piece":"ram","user_id":1456074443980800024,"name":"Bob","language":"en","left":true}],"status":"finished","lobby":{},"timing":{},"ending":{"at":1767225630.0,"stopped":null,"ratings":{"1":{"rating":1039,"change":76},"2":{"rating":1022,"change":-47}},"was_aside":false},"dice":{"seed":"ef2d127de37b942baad06145e54b0c619a1f22327b2ebbcfbec78f5564afe39d","seed_hash":"b2928391f8a477a27749a556b7386f4da4391e98df1c76459ba7f4ac2ee1a8f7","earlier":[]},"revision":20,"changed_at":1767225630.0,"progress":{"state":{"track":"S.GGR..*..R.*.*.R..*..F","herd":[{"square":0,"points":2,"used":12},{"square":3,"points":1,"used":8}],"phase":"choose","mover":2,"card":6,"left":2,"winner":1,"turns_left":49,"second":1},"steps":"card 1\ncard 4\ncard 3\nself forward\ncard 6\nself forward\ncard 1\nself forward\ncard 4\nother back\ncard 3\nother back\ncard 3\nself forward\ncard 6\nother back\ncard 3\nother back\ncard 2\nself forward\ncard 3\nself forward\ncard 2\nself back\ncard 6\nleave 2\n","turn":13,"recent":[{"kind":"drew","seat":1,"number":6},{"kind":"pushed","seat":1,"number":3,"word":"back","target":2},{"kind":"drew","seat":2,"number":3},{"kind":"pushed","seat":2,"number":3,"word":"back","target":1},{"kind":"drew","seat":1,"number":2},{"kind":"walked","seat":1,"number":2,"word":"forward","target":1},{"kind":"grazed","seat":1},{"kind":"drew","seat":2,"number":3},{"kind":"walked","seat":2,"number":3,"word":"forward","target":2},{"kind":"drew","seat":1,"number":2},{"kind":"walked","seat":1,"number":2,"word":"back","target":1},{"kind":"drew","seat":2,"number":6},{"kind":"left","seat":2},{"kind":"won","seat":1}],"fresh":2,"decided":[11,12]},"ahead":{},"vote":{"seats":[],"lapses":0},"delivery":{"message_id":1456074485923840000,"pinged_turn":1}}',2);
INSERT INTO "matches" VALUES(1853070403175274371,1456074443980800018,1456074653696000000,'aside',6,1767831350.0,NULL,'{"id":1853070403175274371,"game":"migration","origin":{"guild_id":1456074443980800018,"channel_id":1456074653696000000,"language":"en","plain_emoji":false,"surface":"channel","rematch_of":null,"arena_id":null,"challenge":false,"visited":null},"terms":{"pace":"live","live_seconds":60,"slow_seconds":86400,"quick_set_up":null,"coaching":null,"house_rules":{},"chosen":[],"restored":false},"seats":[{"piece":"buffalo","user_id":1456074443980800023,"name":"Ann","language":"en","delegates":true},{"piece":"ram","level":"easy"}],"status":"playing","lobby":{},"timing":{"since":1767226550.0,"idle_until":1767831350.0,"aside":true},"ending":{"at":0.0,"stopped":null,"ratings":{},"was_aside":false},"dice":{"seed":"e7f6c011776e8db7cd330b54174fd76f7d0216b612387a5ffcfb81e6f0919683","seed_hash":"93f620df2bb7d859378709f71b820725ef54d985e86662c51027ccfd18d66208","earlier":[]},"revision":6,"changed_at":1767226550.0,"progress":{"state":{"track":"S.GGR..*..R.*.*.R..*..F","herd":[{"square":3,"points":2,"used":12},{"square":4,"points":0,"used":0}],"phase":"choose","card":5,"owed":2},"steps":"card 6\ncard 3\ncard 2\nself forward\ncard 1\nself forward\ncard 1\nself forward\ncard 3\nself forward\ncard 5\n","turn":3,"recent":[{"kind":"cut","seat":1,"number":6},{"kind":"cut","seat":2,"number":3},{"kind":"first","seat":1},{"kind":"drew","seat":1,"number":2},{"kind":"walked","seat":1,"number":2,"word":"forward","target":1},{"kind":"grazed","seat":1},{"kind":"drew","seat":2,"number":1},{"kind":"walked","seat":2,"number":1,"word":"forward","target":2},{"kind":"drew","seat":1,"number":1},{"kind":"walked","seat":1,"number":1,"word":"forward","target":1},{"kind":"grazed","seat":1},{"kind":"drew","seat":2,"number":3},{"kind":"walked","seat":2,"number":3,"word":"forward","target":2},{"kind":"river","seat":2,"number":2},{"kind":"drew","seat":1,"number":5}],"fresh":6,"odds":{"by_seat":[0.6893775157133414,0.3106224842866586],"exact":true},"decided":[2,2]},"ahead":{},"vote":{"seats":[],"lapses":0},"delivery":{"message_id":1456074653696000002}}',2);
INSERT INTO "matches" VALUES(1853071472722615676,1456074443980800018,1456078931886080000,'lobby',1,1767313070.0,NULL,'{"id":1853071472722615676,"game":"choppa","origin":{"guild_id":1456074443980800018,"channel_id":1456078931886080000,"language":"en","plain_emoji":false,"surface":"channel","rematch_of":null,"arena_id":null,"challenge":false,"visited":null},"terms":{"pace":"slow","live_seconds":60,"slow_seconds":86400,"quick_set_up":null,"coaching":null,"house_rules":{},"chosen":["pace"],"restored":false},"seats":[{"piece":"fox","user_id":1456074443980800025,"name":"Cleo","language":"en"}],"status":"lobby","lobby":{"host_id":1456074443980800025},"timing":{"deadline":1767313070.0,"since":1767226670.0},"ending":{"at":0.0,"stopped":null,"ratings":{},"was_aside":false},"dice":{"seed":"7902699be42c8a8e46fbbb4501726517e86b22c56a189f7625a6da49081b2451","seed_hash":"68b6acce6948c45ed26e193c33443b4aedc1c25e6f96e29a3d939a774f8b74d1","earlier":[]},"revision":1,"changed_at":1767226670.0,"progress":{},"ahead":{},"vote":{"seats":[],"lapses":0},"delivery":{"message_id":1456078931886080005}}',2);
INSERT INTO "matches" VALUES(1853071724380280469,1456074443980800018,1456079938519040064,'playing',8,1767227210.0,NULL,'{"id":1853071724380280469,"game":"choppa","origin":{"guild_id":1456074443980800018,"channel_id":1456079938519040064,"language":"en","plain_emoji":false,"surface":"channel","rematch_of":null,"arena_id":null,"challenge":false,"visited":null},"terms":{"pace":"live","live_seconds":600,"slow_seconds":7200,"quick_set_up":null,"coaching":true,"house_rules":{"two_dice":true,"last_call":true,"strong_cards":true},"chosen":["house_rules","coaching"],"restored":false},"seats":[{"piece":"fox","user_id":1456074443980800023,"name":"Ann","language":"en","dealt":1},{"piece":"frog","user_id":1456074443980800024,"name":"Bob","language":"en","dealt":1}],"status":"playing","lobby":{},"timing":{"deadline":1767227510.0,"since":1767226910.0,"ping_at":1767227210.0},"ending":{"at":0.0,"stopped":null,"ratings":{},"was_aside":false},"dice":{"seed":"6b51d431df5d7f141cbececcf79edf3dd861c3b4069f0b11661a3eefacbba918","seed_hash":"778cd1ef949ae90bddcffbb0143f043a086641c8d768a83ff0881d7fcdbfab3c","earlier":[]},"revision":8,"changed_at":1767226910.0,"progress":{"state":{"house":{"two_dice":true,"last_call":true,"strong_cards":true},"soldiers":[{"square":5,"card":"cover"},{"card":"frag"}],"pile":[0,0,0,0,0,0,0,0],"groups":[],"rolls":[3,3],"phase":"race","order":[1,2],"turn":1,"tiles":["start","jungle","jungle","jungle","jungle","vines","advance","jungle","jungle","mud","tunnel","advance","jungle","retreat","jungle","jungle","jungle","jungle","tunnel","lost","bridge","retreat","jungle","jungle","jungle","choppa"],"path":{"cells":[180,181,162,163,144,145,126,127,128,109,110,111,92,73,74,55,36,35,34,33,52,51,50,49,68,87],"free":772379202408535478270997371431004693673020148016375398400},"played":[],"rounds":1,"winner":null},"steps":"die 2\ndie 5\nlay jungle east\nlay jungle north\nlay jungle east\nlay jungle north\nlay vines east\nlay advance north\nlay jungle east\nlay jungle east\nlay mud north\nlay tunnel east\nlay advance east\nlay jungle north\nlay retreat north\nlay jungle east\nlay jungle north\nlay jungle north\nlay jungle west\nlay tunnel west\nlay lost west\nlay bridge south\nlay retreat west\nlay jungle west\nlay jungle west\nlay jungle south\nlay choppa south\ndeal cover\ndeal frag\ndie 5\ndie 3\nkeep 5\ndie 3\ndie 6\nkeep 6\ndie 3\ndie 3\n","turn":3,"recent":[{"kind":"laid","seat":2,"number":17,"word":"jungle","delegated":true},{"kind":"laid","seat":1,"number":18,"word":"tunnel","delegated":true},{"kind":"laid","seat":2,"number":19,"word":"lost","delegated":true},{"kind":"laid","seat":1,"number":20,"word":"bridge","delegated":true},{"kind":"laid","seat":2,"number":21,"word":"retreat","delegated":true},{"kind":"laid","seat":1,"number":22,"word":"jungle","delegated":true},{"kind":"laid","seat":2,"number":23,"word":"jungle","delegated":true},{"kind":"laid","seat":1,"number":24,"word":"jungle","delegated":true},{"kind":"laid","seat":2,"number":25,"word":"choppa","delegated":true},{"kind":"race","seat":1},{"kind":"kept","seat":1,"number":5,"word":"3"},{"kind":"trapped","seat":1,"word":"vines"},{"kind":"kept","seat":2,"number":6,"word":"3"},{"kind":"hid","seat":2},{"kind":"skipped","seat":1}],"fresh":3,"odds":{"by_seat":[0.8339053838365749,0.16609461616342516],"exact":false},"chosen_by":{"3":"computer","4":"computer","5":"computer","6":"computer","7":"computer","8":"computer","9":"computer","10":"computer","11":"computer","12":"computer","13":"computer","14":"computer","15":"computer","16":"computer","17":"computer","18":"computer","19":"computer","20":"computer","21":"computer","22":"computer","23":"computer","24":"computer","25":"computer","26":"computer","27":"computer"},"decided":[1,2]},"ahead":{},"vote":{"seats":[],"lapses":0},"delivery":{"message_id":1456079938519040066,"cards_told":{"1":1,"2":1}}}',2);
INSERT INTO "matches" VALUES(1853071724380406928,1456074443980800018,1456079938519040042,'playing',7,1767227210.0,NULL,'{"id":1853071724380406928,"game":"migration","origin":{"guild_id":1456074443980800018,"channel_id":1456079938519040042,"language":"en","plain_emoji":false,"surface":"channel","rematch_of":null,"arena_id":null,"challenge":false,"visited":null},"terms":{"pace":"live","live_seconds":600,"slow_seconds":7200,"quick_set_up":null,"coaching":true,"house_rules":{"nightfall":60},"chosen":["house_rules","coaching"],"restored":false},"seats":[{"piece":"buffalo","user_id":1456074443980800023,"name":"Ann","language":"en"},{"piece":"ram","user_id":1456074443980800024,"name":"Bob","language":"en"}],"status":"playing","lobby":{},"timing":{"deadline":1767227510.0,"since":1767226910.0,"ping_at":1767227210.0},"ending":{"at":0.0,"stopped":null,"ratings":{},"was_aside":false},"dice":{"seed":"4a44dc15364204a80fe80e9039455cc1608281820fe2b24f1e5233ade6af1dd5","seed_hash":"fcfc282496b4d1c0f46d166d828dd9ea3c5ce2e1245af10baa97f121ea5433b2","earlier":[]},"revision":7,"changed_at":1767226910.0,"progress":{"state":{"track":"S.GGR..*..R.*.*.R..*..F","herd":[{"square":1,"points":0,"used":0},{"square":1,"points":0,"used":0}],"phase":"choose","card":4,"turns_left":58,"second":2},"steps":"card 6\ncard 5\ncard 4\nself forward\ncard 1\nself forward\ncard 4\n","turn":3,"recent":[{"kind":"cut","seat":1,"number":6},{"kind":"cut","seat":2,"number":5},{"kind":"first","seat":1},{"kind":"drew","seat":1,"number":4},{"kind":"walked","seat":1,"number":1,"word":"forward","target":1},{"kind":"drew","seat":2,"number":1},{"kind":"walked","seat":2,"number":1,"word":"forward","target":2},{"kind":"drew","seat":1,"number":4}],"fresh":2,"odds":{"by_seat":[0.5555509030818939,0.4444490969181061],"exact":true},"decided":[1,2]},"ahead":{},"vote":{"seats":[],"lapses":0},"delivery":{"message_id":1456079938519040044}}',2);
INSERT INTO "matches" VALUES(1853071724380459446,1456074443980800018,1456079938519040077,'playing',4,1767227210.0,NULL,'{"id":1853071724380459446,"game":"choppa","origin":{"guild_id":1456074443980800018,"channel_id":1456079938519040077,"language":"en","plain_emoji":false,"surface":"channel","rematch_of":null,"arena_id":null,"challenge":false,"visited":null},"terms":{"pace":"live","live_seconds":600,"slow_seconds":7200,"quick_set_up":null,"coaching":null,"house_rules":{},"chosen":[],"restored":false},"seats":[{"piece":"fox","user_id":1456074443980800023,"name":"Ann","language":"en"},{"piece":"frog","user_id":1456074443980800024,"name":"Bob","language":"en"}],"status":"playing","lobby":{},"timing":{"deadline":1767227510.0,"since":1767226910.0,"ping_at":1767227210.0},"ending":{"at":0.0,"stopped":null,"ratings":{},"was_aside":false},"dice":{"seed":"3fdba35f04dc8c462986c992bcf875546257113072a909c162f7e470e581e278","seed_hash":"9f0651c74b159d1a6aa91a6a51896f9d93c6197a7b610b755cd6d1de06436c2a","earlier":[]},"revision":4,"changed_at":1767226910.0,"progress":{"state":{"house":{},"soldiers":[{},{}],"pile":[13,1,1,1,1,2,2,2],"groups":[],"rolls":[],"phase":"build","order":[1,2],"turn":1,"tiles":["start","jungle"],"path":{"cells":[180,161],"free":8543899254726960017230193082776398886465249330717695717424445976883392369238835417526333539876864},"played":[],"rounds":0,"winner":null},"steps":"die 4\ndie 1\nlay jungle north\n","turn":2,"recent":[{"kind":"rolled-off","seat":1,"number":4},{"kind":"rolled-off","seat":2,"number":1},{"kind":"first","seat":1},{"kind":"laid","seat":1,"number":1,"word":"jungle"}],"fresh":1,"decided":[1,-1]},"ahead":{},"vote":{"seats":[],"lapses":0},"delivery":{"message_id":1456079938519040079}}',2);
INSERT INTO "matches" VALUES(1853071724380657389,1456074443980800018,1456079938519040103,'playing',4,1767227210.0,NULL,'{"id":1853071724380657389,"game":"migration","origin":{"guild_id":1456074443980800018,"channel_id":1456079938519040103,"language":"en","plain_emoji":false,"surface":"channel","rematch_of":null,"arena_id":null,"challenge":false,"visited":null},"terms":{"pace":"live","live_seconds":600,"slow_seconds":7200,"quick_set_up":null,"coaching":null,"house_rules":{},"chosen":[],"restored":false},"seats":[{"piece":"buffalo","user_id":1456074443980800024,"name":"Bob","language":"en"},{"piece":"ram","user_id":1456074443980800023,"name":"Ann","language":"en"}],"status":"playing","lobby":{},"timing":{"deadline":1767227510.0,"since":1767226910.0,"ping_at":1767227210.0},"ending":{"at":0.0,"stopped":null,"ratings":{},"was_aside":false},"dice":{"seed":"e629fa6598d732768f7c726b4b621285f9c3b85303900aa912017db7617d8bdb","seed_hash":"ea9ba8c6ff04a1cae29c6f230ce67969d1126c494805f5cffd24846e5deb490e","earlier":[]},"revision":4,"changed_at":1767226910.0,"progress":{"state":{"track":"S.GGR..*..R.*.*.R..*..F","phase":"choose","mover":2,"card":2},"steps":"card 2\ncard 6\ncard 2\n","turn":1,"recent":[{"kind":"cut","seat":1,"number":2},{"kind":"cut","seat":2,"number":6},{"kind":"first","seat":2},{"kind":"drew","seat":2,"number":2}],"fresh":4,"decided":[-1,-1]},"ahead":{},"vote":{"seats":[1],"lapses":6},"delivery":{"message_id":1456079938519040105}}',2);
INSERT INTO "matches" VALUES(1853071724380669252,1456074443980800018,1456079938519040053,'playing',6,1767227210.0,NULL,'{"id":1853071724380669252,"game":"choppa","origin":{"guild_id":1456074443980800018,"channel_id":1456079938519040053,"language":"en","plain_emoji":false,"surface":"channel","rematch_of":null,"arena_id":null,"challenge":false,"visited":null},"terms":{"pace":"live","live_seconds":600,"slow_seconds":7200,"quick_set_up":null,"coaching":true,"house_rules":{},"chosen":["coaching"],"restored":false},"seats":[{"piece":"fox","user_id":1456074443980800023,"name":"Ann","language":"en"},{"piece":"frog","user_id":1456074443980800024,"name":"Bob","language":"en"}],"status":"playing","lobby":{},"timing":{"deadline":1767227510.0,"since":1767226910.0,"ping_at":1767227210.0},"ending":{"at":0.0,"stopped":null,"ratings":{},"was_aside":false},"dice":{"seed":"4fc82b26aecb47d2868c4efbe3581732a3e7cbcc6c2efb32062c08170a05eeb8","seed_hash":"3073058ba04e7d35a161af27f07ddb24d603d2a6418b4140010b7cdb24ff4774","earlier":[]},"revision":6,"changed_at":1767226910.0,"progress":{"state":{"house":{},"soldiers":[{},{}],"pile":[12,1,1,1,1,2,2,2],"groups":[],"rolls":[],"phase":"build","order":[2,1],"turn":0,"tiles":["start","jungle","jungle"],"path":{"cells":[180,181,162],"free":8543834069451386267430334760240652790002179326014557050834962375236102643648966077977923063644160},"played":[],"rounds":0,"winner":null},"steps":"die 3\ndie 3\ndie 4\ndie 5\nlay jungle east\nlay jungle north\n","turn":3,"recent":[{"kind":"rolled-off","seat":1,"number":3},{"kind":"rolled-off","seat":2,"number":3},{"kind":"rolled-off","seat":1,"number":4},{"kind":"rolled-off","seat":2,"number":5},{"kind":"first","seat":2},{"kind":"laid","seat":2,"number":1,"word":"jungle"},{"kind":"laid","seat":1,"number":2,"word":"jungle"}],"fresh":1,"decided":[2,1]},"ahead":{},"vote":{"seats":[],"lapses":0},"delivery":{"message_id":1456079938519040055}}',2);
INSERT INTO "matches" VALUES(1853071724380765164,0,1456079938519040110,'aside',5,1767831770.0,NULL,'{"id":1853071724380765164,"game":"migration","origin":{"guild_id":0,"channel_id":1456079938519040110,"language":"en","plain_emoji":false,"surface":"guest","rematch_of":null,"arena_id":null,"challenge":false,"visited":1456074443980800018},"terms":{"pace":"live","live_seconds":60,"slow_seconds":86400,"quick_set_up":null,"coaching":null,"house_rules":{},"chosen":[],"restored":false},"seats":[{"piece":"buffalo","user_id":1456074443980800023,"name":"Ann","language":"en"},{"piece":"ram","user_id":1456074443980800024,"name":"Bob","language":"en"}],"status":"playing","lobby":{},"timing":{"deadline":1767226970.0,"since":1767226910.0,"ping_at":1767226940.0},"ending":{"at":0.0,"stopped":null,"ratings":{},"was_aside":false},"dice":{"seed":"b17ef6d19c7a5b1ee83b907c595526dcb1eb06db8227d650d5dda0a9f4ce8cd9","seed_hash":"040d1db2d6b81832973566cb4bbb52af47b42ef1cb80fe9f733a8675121e96bc","earlier":[]},"revision":5,"changed_at":1767226910.0,"progress":{"state":{"track":"S.GGR..*..R.*.*.R..*..F","herd":[{"square":3,"points":1,"used":8},{"square":2,"points":1,"used":4}],"phase":"choose","card":1},"steps":"card 6\ncard 6\ncard 4\ncard 3\ncard 6\nself forward\ncard 2\nself forward\ncard 1\n","turn":3,"recent":[{"kind":"cut","seat":1,"number":6},{"kind":"cut","seat":2,"number":6},{"kind":"tied","seat":0},{"kind":"cut","seat":1,"number":4},{"kind":"cut","seat":2,"number":3},{"kind":"first","seat":1},{"kind":"drew","seat":1,"number":6},{"kind":"walked","seat":1,"number":3,"word":"forward","target":1},{"kind":"grazed","seat":1},{"kind":"drew","seat":2,"number":2},{"kind":"walked","seat":2,"number":2,"word":"forward","target":2},{"kind":"grazed","seat":2},{"kind":"drew","seat":1,"number":1}],"fresh":3,"decided":[1,2]},"ahead":{},"vote":{"seats":[],"lapses":0},"delivery":{"message_id":1456079938519040112}}',2);
INSERT INTO "matches" VALUES(1853071724380911800,1456074443980800018,1456079938519040085,'playing',8,1767227210.0,NULL,'{"id":1853071724380911800,"game":"choppa","origin":{"guild_id":1456074443980800018,"channel_id":1456079938519040085,"language":"en","plain_emoji":false,"surface":"channel","rematch_of":null,"arena_id":null,"challenge":false,"visited":null},"terms":{"pace":"live","live_seconds":600,"slow_seconds":7200,"quick_set_up":true,"coaching":null,"house_rules":{},"chosen":["quick_set_up"],"restored":false},"seats":[{"piece":"fox","user_id":1456074443980800023,"name":"Ann","language":"en","dealt":1},{"piece":"frog","user_id":1456074443980800024,"name":"Bob","language":"en","dealt":1},{"piece":"panda","user_id":1456074443980800025,"name":"Cleo","language":"en","dealt":1}],"status":"playing","lobby":{},"timing":{"deadline":1767227510.0,"since":1767226910.0,"ping_at":1767227210.0},"ending":{"at":0.0,"stopped":null,"ratings":{},"was_aside":false},"dice":{"seed":"8527a891e224136950ff32ca212b45bc93f69fbb801c3b1ebedac52775f99e61","seed_hash":"6c6bbe1dc97b785a58046c292a78d31452640456c73cbab6fe8ba928332a5f37","earlier":[]},"revision":8,"changed_at":1767226910.0,"progress":{"state":{"house":{},"soldiers":[{"card":"decoy"},{"card":"frag"},{"card":"cover"}],"pile":[0,0,0,0,0,0,0,0],"groups":[],"rolls":[],"phase":"race","order":[2,3,1],"turn":0,"tiles":["start","jungle","jungle","jungle","mud","jungle","jungle","tunnel","jungle","jungle","jungle","jungle","jungle","vines","jungle","retreat","jungle","tunnel","bridge","advance","jungle","lost","retreat","jungle","advance","choppa"],"path":{"cells":[180,161,160,141,140,121,102,103,104,123,124,143,144,145,126,127,128,129,110,91,72,71,52,51,32,31],"free":190412898328953452773278376879627429067682446035422019584},"played":[],"rounds":0,"winner":null},"steps":"die 6\ndie 3\ndie 1\nlay jungle north\nlay jungle west\nlay jungle north\nlay mud west\nlay jungle north\nlay jungle north\nlay tunnel east\nlay jungle east\nlay jungle south\nlay jungle east\nlay jungle south\nlay jungle east\nlay vines east\nlay jungle north\nlay retreat east\nlay jungle east\nlay tunnel east\nlay bridge north\nlay advance north\nlay jungle north\nlay lost west\nlay retreat north\nlay jungle west\nlay advance north\nlay choppa west\ndeal frag\ndeal cover\ndeal decoy\n","turn":1,"recent":[{"kind":"rolled-off","seat":1,"number":6},{"kind":"rolled-off","seat":2,"number":3},{"kind":"rolled-off","seat":3,"number":1},{"kind":"first","seat":1},{"kind":"laid","seat":1,"number":1,"word":"jungle","delegated":true},{"kind":"laid","seat":2,"number":2,"word":"jungle","delegated":true},{"kind":"laid","seat":3,"number":3,"word":"jungle","delegated":true},{"kind":"laid","seat":1,"number":4,"word":"mud","delegated":true},{"kind":"laid","seat":2,"number":5,"word":"jungle","delegated":true},{"kind":"laid","seat":3,"number":6,"word":"jungle","delegated":true},{"kind":"laid","seat":1,"number":7,"word":"tunnel","delegated":true},{"kind":"laid","seat":2,"number":8,"word":"jungle","delegated":true},{"kind":"laid","seat":3,"number":9,"word":"jungle","delegated":true},{"kind":"laid","seat":1,"number":10,"word":"jungle","delegated":true},{"kind":"laid","seat":2,"number":11,"word":"jungle","delegated":true},{"kind":"laid","seat":3,"number":12,"word":"jungle","delegated":true},{"kind":"laid","seat":1,"number":13,"word":"vines","delegated":true},{"kind":"laid","seat":2,"number":14,"word":"jungle","delegated":true},{"kind":"laid","seat":3,"number":15,"word":"retreat","delegated":true},{"kind":"laid","seat":1,"number":16,"word":"jungle","delegated":true},{"kind":"laid","seat":2,"number":17,"word":"tunnel","delegated":true},{"kind":"laid","seat":3,"number":18,"word":"bridge","delegated":true},{"kind":"laid","seat":1,"number":19,"word":"advance","delegated":true},{"kind":"laid","seat":2,"number":20,"word":"jungle","delegated":true},{"kind":"laid","seat":3,"number":21,"word":"lost","delegated":true},{"kind":"laid","seat":1,"number":22,"word":"retreat","delegated":true},{"kind":"laid","seat":2,"number":23,"word":"jungle","delegated":true},{"kind":"laid","seat":3,"number":24,"word":"advance","delegated":true},{"kind":"laid","seat":1,"number":25,"word":"choppa","delegated":true},{"kind":"race","seat":2}],"fresh":30,"chosen_by":{"4":"computer","5":"computer","6":"computer","7":"computer","8":"computer","9":"computer","10":"computer","11":"computer","12":"computer","13":"computer","14":"computer","15":"computer","16":"computer","17":"computer","18":"computer","19":"computer","20":"computer","21":"computer","22":"computer","23":"computer","24":"computer","25":"computer","26":"computer","27":"computer","28":"computer"},"decided":[0,0,0]},"ahead":{"steps":{"3":"roll"},"routine":{"1":true}},"vote":{"seats":[],"lapses":0},"delivery":{"message_id":1456079938519040087,"cards_told":{"1":1,"2":1,"3":1}}}',2);
INSERT INTO "matches" VALUES(1853071724381021227,1456074443980800018,1456079938519040012,'lobby',3,1767227810.0,NULL,'{"id":1853071724381021227,"game":"choppa","origin":{"guild_id":1456074443980800018,"channel_id":1456079938519040012,"language":"en","plain_emoji":false,"surface":"channel","rematch_of":null,"arena_id":null,"challenge":false,"visited":null},"terms":{"pace":"live","live_seconds":600,"slow_seconds":7200,"quick_set_up":null,"coaching":null,"house_rules":{"tiles":{"jungle":10,"vines":2,"mud":2,"bridge":2,"lost":2,"tunnel":2,"advance":2,"retreat":2},"predator":true},"chosen":["house_rules"],"restored":false},"seats":[{"piece":"fox","user_id":1456074443980800023,"name":"Ann","language":"en"}],"status":"lobby","lobby":{"host_id":1456074443980800023},"timing":{"deadline":1767227810.0,"since":1767226910.0},"ending":{"at":0.0,"stopped":null,"ratings":{},"was_aside":false},"dice":{"seed":"2c624232cdd221771294dfbb310aca000a0df6ac8b66b696d90ef06fdefb64a3","seed_hash":"a8e26fa85a95a531ebd98b4454d17790430cc4a11ce157e2ad051f7c3c128ce8","earlier":[]},"revision":3,"changed_at":1767226910.0,"progress":{},"ahead":{},"vote":{"seats":[],"lapses":0},"delivery":{"message_id":1456079938519040018}}',2);
INSERT INTO "matches" VALUES(1853071724381191650,1456074443980800018,1456079938519040031,'playing',6,1767227210.0,NULL,'{"id":1853071724381191650,"game":"migration","origin":{"guild_id":1456074443980800018,"channel_id":1456079938519040031,"language":"en","plain_emoji":false,"surface":"channel","rematch_of":null,"arena_id":null,"challenge":false,"visited":null},"terms":{"pace":"live","live_seconds":600,"slow_seconds":7200,"quick_set_up":null,"coaching":true,"house_rules":{},"chosen":["coaching"],"restored":false},"seats":[{"piece":"buffalo","user_id":1456074443980800023,"name":"Ann","language":"en"},{"piece":"ram","user_id":1456074443980800024,"name":"Bob","language":"en"}],"status":"playing","lobby":{},"timing":{"deadline":1767227510.0,"since":1767226910.0,"ping_at":1767227210.0},"ending":{"at":0.0,"stopped":null,"ratings":{},"was_aside":false},"dice":{"seed":"19581e27de7ced00ff1ce50b2047e7a567c76b1cbaebabe5ef03f7c3017bb5b7","seed_hash":"9823a2989686ae381368f8f461f09a146f65b9a60c33592ca9613bcebe9abce0","earlier":[]},"revision":6,"changed_at":1767226910.0,"progress":{"state":{"track":"S.GGR..*..R.*.*.R..*..F","herd":[{"square":1,"points":0,"used":0},{"square":2,"points":1,"used":4}],"phase":"choose","mover":2,"card":6},"steps":"card 5\ncard 6\ncard 2\nself forward\ncard 1\nself forward\ncard 6\n","turn":3,"recent":[{"kind":"cut","seat":1,"number":5},{"kind":"cut","seat":2,"number":6},{"kind":"first","seat":2},{"kind":"drew","seat":2,"number":2},{"kind":"walked","seat":2,"number":2,"word":"forward","target":2},{"kind":"grazed","seat":2},{"kind":"drew","seat":1,"number":1},{"kind":"walked","seat":1,"number":1,"word":"forward","target":1},{"kind":"drew","seat":2,"number":6}],"fresh":2,"odds":{"by_seat":[0.40729504024179286,0.5927049597582071],"exact":true},"decided":[2,1]},"ahead":{},"vote":{"seats":[],"lapses":0},"delivery":{"message_id":1456079938519040033}}',2);
INSERT INTO "matches" VALUES(1853071734866117260,1456074443980800018,1456079959490560000,'finished',16,NULL,NULL,'{"id":1853071734866117260,"game":"migration","origin":{"guild_id":1456074443980800018,"channel_id":1456079959490560000,"language":"en","plain_emoji":false,"surface":"channel","rematch_of":null,"arena_id":1853071724380221842,"challenge":false,"visited":null},"terms":{"pace":"live","live_seconds":30,"slow_seconds":86400,"quick_set_up":true,"coaching":null,"house_rules":{"nightfall":60},"chosen":[],"restored":false},"seats":[{"piece":"buffalo","user_id":1456074443980800027,"name":"Eve","language":"en"},{"piece":"ram","user_id":1456074443980800028,"name":"Finn","language":"en","left":true}],"status":"finished","lobby":{},"timing":{},"ending":{"at":1767226925.0,"stopped":null,"ratings":{"1":{"rating":1069,"change":69},"2":{"rating":963,"change":-37}},"was_aside":false},"dice":{"seed":"4523540f1504cd17100c4835e85b7eefd49911580f8efff0599a8f283be6b9e3","seed_hash":"da19c7437fdd7d39ce5339383facb643461d6ab4f62d26902578c1b51cdad9b4","earlier":[]},"revision":16,"changed_at":1767226925.0,"progress":{"state":{"track":"S.GGR..*..R.*.*.R..*..F","herd":[{"square":9,"points":2,"used":0},{"square":5,"points":2,"used":0}],"phase":"choose","mover":2,"card":5,"left":2,"winner":1,"turns_left":49,"second":1},"steps":"card 1\ncard 5\ncard 6\nself forward\ncard 3\nself forward\ncard 3\nself back\ncard 6\nself back\ncard 2\nself forward\ncard 5\nself forward\ncard 2\nself forward\ncard 3\nself forward\ncard 3\nself forward\ncard 1\nself forward\ncard 4\nself forward\ncard 5\nleave 2\n","turn":13,"recent":[{"kind":"river","seat":2,"number":2},{"kind":"drew","seat":1,"number":3},{"kind":"walked","seat":1,"number":3,"word":"forward","target":1},{"kind":"crossed","seat":1},{"kind":"drew","seat":1,"number":3},{"kind":"walked","seat":1,"number":3,"word":"forward","target":1},{"kind":"drew","seat":2,"number":1},{"kind":"walked","seat":2,"number":1,"word":"forward","target":2},{"kind":"crossed","seat":2},{"kind":"drew","seat":1,"number":4},{"kind":"walked","seat":1,"number":1,"word":"forward","target":1},{"kind":"drew","seat":2,"number":5},{"kind":"left","seat":2},{"kind":"won","seat":1}],"fresh":2,"decided":[11,12]},"ahead":{},"vote":{"seats":[],"lapses":0},"delivery":{"message_id":1456079980462080000,"called":[1,2],"call_lapses":3}}',2);
INSERT INTO "matches" VALUES(1853071750594560643,1456074443980800018,1456080022405120000,'playing',6,1767226955.0,NULL,'{"id":1853071750594560643,"game":"migration","origin":{"guild_id":1456074443980800018,"channel_id":1456080022405120000,"language":"en","plain_emoji":false,"surface":"channel","rematch_of":null,"arena_id":1853071724380221842,"challenge":false,"visited":null},"terms":{"pace":"live","live_seconds":30,"slow_seconds":86400,"quick_set_up":true,"coaching":null,"house_rules":{"nightfall":60},"chosen":[],"restored":false},"seats":[{"piece":"buffalo","user_id":1456074443980800024,"name":"Bob","language":"en"},{"piece":"ram","user_id":1456074443980800025,"name":"Cleo","language":"en"}],"status":"playing","lobby":{},"timing":{"deadline":1767226970.0,"since":1767226940.0,"ping_at":1767226955.0},"ending":{"at":0.0,"stopped":null,"ratings":{},"was_aside":false},"dice":{"seed":"9400f1b21cb527d7fa3d3eabba93557a18ebe7a2ca4e471cfe5e4c5b4ca7f767","seed_hash":"e80af6deef42f67853e93c117bc22b1a854c1c209cff8c43ac91c5e7e65591a4","earlier":[]},"revision":6,"changed_at":1767226940.0,"progress":{"state":{"track":"S.GGR..*..R.*.*.R..*..F","herd":[{"square":1,"points":0,"used":0},{"square":2,"points":1,"used":4}],"phase":"choose","mover":2,"card":3,"turns_left":58,"second":1},"steps":"card 2\ncard 5\ncard 2\nself forward\ncard 4\nself forward\ncard 3\n","turn":3,"recent":[{"kind":"cut","seat":1,"number":2},{"kind":"cut","seat":2,"number":5},{"kind":"first","seat":2},{"kind":"drew","seat":2,"number":2},{"kind":"walked","seat":2,"number":2,"word":"forward","target":2},{"kind":"grazed","seat":2},{"kind":"drew","seat":1,"number":4},{"kind":"walked","seat":1,"number":1,"word":"forward","target":1},{"kind":"drew","seat":2,"number":3}],"fresh":2,"decided":[2,1]},"ahead":{},"vote":{"seats":[],"lapses":0},"delivery":{"message_id":1456080043376640001,"called":[1,2],"call_lapses":3}}',2);
INSERT INTO "matches" VALUES(1853071750594655622,1456074443980800018,1456079959490560000,'playing',6,1767226955.0,NULL,'{"id":1853071750594655622,"game":"migration","origin":{"guild_id":1456074443980800018,"channel_id":1456079959490560000,"language":"en","plain_emoji":false,"surface":"channel","rematch_of":null,"arena_id":1853071724380221842,"challenge":false,"visited":null},"terms":{"pace":"live","live_seconds":30,"slow_seconds":86400,"quick_set_up":true,"coaching":null,"house_rules":{"nightfall":60},"chosen":[],"restored":false},"seats":[{"piece":"buffalo","user_id":1456074443980800027,"name":"Eve","language":"en"},{"piece":"ram","user_id":1456074443980800023,"name":"Ann","language":"en"}],"status":"playing","lobby":{},"timing":{"deadline":1767226970.0,"since":1767226940.0,"ping_at":1767226955.0},"ending":{"at":0.0,"stopped":null,"ratings":{},"was_aside":false},"dice":{"seed":"4ec9599fc203d176a301536c2e091a19bc852759b255bd6818810a42c5fed14a","seed_hash":"64367d320dda557e66f794c5c9563f88de7f0dbdda873c8cdf8d6e9740a08b46","earlier":[]},"revision":6,"changed_at":1767226940.0,"progress":{"state":{"track":"S.GGR..*..R.*.*.R..*..F","herd":[{"square":2,"points":1,"used":4},{"square":2,"points":1,"used":4}],"phase":"choose","card":4,"turns_left":58,"second":2},"steps":"card 3\ncard 3\ncard 5\ncard 2\ncard 5\nself forward\ncard 5\nself forward\ncard 4\n","turn":3,"recent":[{"kind":"cut","seat":1,"number":3},{"kind":"cut","seat":2,"number":3},{"kind":"tied","seat":0},{"kind":"cut","seat":1,"number":5},{"kind":"cut","seat":2,"number":2},{"kind":"first","seat":1},{"kind":"drew","seat":1,"number":5},{"kind":"walked","seat":1,"number":2,"word":"forward","target":1},{"kind":"grazed","seat":1},{"kind":"drew","seat":2,"number":5},{"kind":"walked","seat":2,"number":2,"word":"forward","target":2},{"kind":"grazed","seat":2},{"kind":"drew","seat":1,"number":4}],"fresh":3,"decided":[1,2]},"ahead":{},"vote":{"seats":[],"lapses":0},"delivery":{"message_id":1456080043376640000,"called":[1,2],"call_lapses":3}}',2);
CREATE TABLE members (
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    is_open BIGINT NOT NULL,
    PRIMARY KEY (match_id, user_id)
);
INSERT INTO "members" VALUES(1853070350746353906,1456074443980800024,0);
INSERT INTO "members" VALUES(1853070350746353906,1456074443980800023,0);
INSERT INTO "members" VALUES(1853070350746336960,1456074443980800024,0);
INSERT INTO "members" VALUES(1853070350746336960,1456074443980800023,0);
INSERT INTO "members" VALUES(1853070350745922792,1456074443980800025,0);
INSERT INTO "members" VALUES(1853070350745922792,1456074443980800026,0);
INSERT INTO "members" VALUES(1853070350745665436,1456074443980800023,0);
INSERT INTO "members" VALUES(1853070361232060471,1456074443980800024,0);
INSERT INTO "members" VALUES(1853070361232060471,1456074443980800023,0);
INSERT INTO "members" VALUES(1853070403175274371,1456074443980800023,1);
INSERT INTO "members" VALUES(1853071472722615676,1456074443980800025,1);
INSERT INTO "members" VALUES(1853071724381021227,1456074443980800023,1);
INSERT INTO "members" VALUES(1853071724381191650,1456074443980800024,1);
INSERT INTO "members" VALUES(1853071724381191650,1456074443980800023,1);
INSERT INTO "members" VALUES(1853071724380406928,1456074443980800024,1);
INSERT INTO "members" VALUES(1853071724380406928,1456074443980800023,1);
INSERT INTO "members" VALUES(1853071724380669252,1456074443980800024,1);
INSERT INTO "members" VALUES(1853071724380669252,1456074443980800023,1);
INSERT INTO "members" VALUES(1853071724380280469,1456074443980800024,1);
INSERT INTO "members" VALUES(1853071724380280469,1456074443980800023,1);
INSERT INTO "members" VALUES(1853071724380459446,1456074443980800024,1);
INSERT INTO "members" VALUES(1853071724380459446,1456074443980800023,1);
INSERT INTO "members" VALUES(1853071724380911800,1456074443980800024,1);
INSERT INTO "members" VALUES(1853071724380911800,1456074443980800025,1);
INSERT INTO "members" VALUES(1853071724380911800,1456074443980800023,1);
INSERT INTO "members" VALUES(1853071724380657389,1456074443980800024,1);
INSERT INTO "members" VALUES(1853071724380657389,1456074443980800023,1);
INSERT INTO "members" VALUES(1853071724380765164,1456074443980800024,1);
INSERT INTO "members" VALUES(1853071724380765164,1456074443980800023,1);
INSERT INTO "members" VALUES(1853071734866117260,1456074443980800027,0);
INSERT INTO "members" VALUES(1853071734866117260,1456074443980800028,0);
INSERT INTO "members" VALUES(1853071750594655622,1456074443980800027,1);
INSERT INTO "members" VALUES(1853071750594655622,1456074443980800023,1);
INSERT INTO "members" VALUES(1853071750594560643,1456074443980800024,1);
INSERT INTO "members" VALUES(1853071750594560643,1456074443980800025,1);
CREATE TABLE migrations (number INTEGER PRIMARY KEY);
INSERT INTO "migrations" VALUES(1);
INSERT INTO "migrations" VALUES(2);
INSERT INTO "migrations" VALUES(3);
INSERT INTO "migrations" VALUES(4);
INSERT INTO "migrations" VALUES(5);
INSERT INTO "migrations" VALUES(6);
INSERT INTO "migrations" VALUES(7);
INSERT INTO "migrations" VALUES(8);
CREATE TABLE notes (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "notes" VALUES('commands of 1456074443980800000','5d2d9b36c96fedaa0b63dac50768a0a346c5411dad5e2c36f663fa64f3d86a37');
CREATE TABLE outages (
    shard_count BIGINT NOT NULL,
    shard_id BIGINT NOT NULL,
    began DOUBLE PRECISION NOT NULL,
    ended DOUBLE PRECISION NOT NULL
);
INSERT INTO "outages" VALUES(1,0,0.0,1767225605.0);
CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    card_dms BIGINT NOT NULL,
    pings BIGINT NOT NULL
);
INSERT INTO "preferences" VALUES(1456074443980800024,1,0);
CREATE TABLE rivalries (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    rival_id BIGINT NOT NULL,
    ahead BIGINT NOT NULL,
    behind BIGINT NOT NULL,
    PRIMARY KEY (guild_id, game, user_id, rival_id)
);
INSERT INTO "rivalries" VALUES(1456074443980800018,'choppa',1456074443980800024,1456074443980800023,1,0);
INSERT INTO "rivalries" VALUES(1456074443980800018,'choppa',1456074443980800023,1456074443980800024,0,1);
INSERT INTO "rivalries" VALUES(1456074443980800018,'migration',1456074443980800024,1456074443980800023,1,1);
INSERT INTO "rivalries" VALUES(1456074443980800018,'migration',1456074443980800023,1456074443980800024,1,1);
INSERT INTO "rivalries" VALUES(1456074443980800018,'migration',1456074443980800025,1456074443980800026,1,0);
INSERT INTO "rivalries" VALUES(1456074443980800018,'migration',1456074443980800026,1456074443980800025,0,1);
INSERT INTO "rivalries" VALUES(1456074443980800018,'migration',1456074443980800027,1456074443980800028,1,0);
INSERT INTO "rivalries" VALUES(1456074443980800018,'migration',1456074443980800028,1456074443980800027,0,1);
CREATE TABLE seasons (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    month BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    points BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    games BIGINT NOT NULL,
    reached_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, game, month, user_id)
);
INSERT INTO "seasons" VALUES(1456074443980800018,'choppa',202601,1456074443980800023,0,0,1,1767225600.0);
INSERT INTO "seasons" VALUES(1456074443980800018,'choppa',202601,1456074443980800024,2,1,1,1767225600.0);
INSERT INTO "seasons" VALUES(1456074443980800018,'migration',202601,1456074443980800023,2,1,2,1767225630.0);
INSERT INTO "seasons" VALUES(1456074443980800018,'migration',202601,1456074443980800024,1,1,2,1767225630.0);
INSERT INTO "seasons" VALUES(1456074443980800018,'migration',202601,1456074443980800025,2,1,1,1767225600.0);
INSERT INTO "seasons" VALUES(1456074443980800018,'migration',202601,1456074443980800026,0,0,1,1767225600.0);
INSERT INTO "seasons" VALUES(1456074443980800018,'migration',202601,1456074443980800027,2,1,1,1767226925.0);
INSERT INTO "seasons" VALUES(1456074443980800018,'migration',202601,1456074443980800028,0,0,1,1767226925.0);
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    removed_at DOUBLE PRECISION
);
INSERT INTO "servers" VALUES(1456074443980800018,'{"channels":[],"pace":"live","live_seconds":600,"slow_seconds":7200,"threads":false,"language":null,"plain_emoji":false,"house_rules":{},"variants":[{"game":"choppa","name":"Hunt","code":"CHOPPA-32SGR5-1HRFA2-7J1CD9-YH9CPP-KF772R-MBVF"}]}',NULL);
CREATE TABLE standings (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    rating BIGINT NOT NULL,
    games BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    streak BIGINT NOT NULL,
    best_streak BIGINT NOT NULL,
    unrated_games BIGINT NOT NULL,
    unrated_wins BIGINT NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
);
INSERT INTO "standings" VALUES(1456074443980800018,'choppa',1456074443980800023,'Ann',2.23646105068595026912e+01,8.06590141354368,963,1,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800018,'choppa',1456074443980800024,'Bob',2.76353894931404973087e+01,8.06590141354368,1069,1,1,1,1,0,0);
INSERT INTO "standings" VALUES(1456074443980800018,'migration',1456074443980800023,'Ann',2.54113091926323733096e+01,7.82288719288111,1039,2,1,1,1,1,0);
INSERT INTO "standings" VALUES(1456074443980800018,'migration',1456074443980800024,'Bob',2.45886908073676266903e+01,7.82288719288111,1022,2,1,0,1,0,0);
INSERT INTO "standings" VALUES(1456074443980800018,'migration',1456074443980800025,'Cleo',2.76353894931404973087e+01,8.06590141354368,1069,1,1,1,1,0,0);
INSERT INTO "standings" VALUES(1456074443980800018,'migration',1456074443980800026,'Dev',2.23646105068595026912e+01,8.06590141354368,963,1,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800018,'migration',1456074443980800027,'Eve',2.76353894931404973087e+01,8.06590141354368,1069,1,1,1,1,0,0);
INSERT INTO "standings" VALUES(1456074443980800018,'migration',1456074443980800028,'Finn',2.23646105068595026912e+01,8.06590141354368,963,1,0,0,0,0,0);
CREATE TABLE subscribers (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    told_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);
INSERT INTO "subscribers" VALUES(1456074443980800018,1456074443980800023,1767226745.0);
CREATE TABLE taken_off (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    back_in BIGINT,
    PRIMARY KEY (guild_id, user_id)
);
INSERT INTO "taken_off" VALUES(1456074443980800018,1456074443980800026,1767225600.0,NULL);
CREATE UNIQUE INDEX one_match_a_channel ON matches (channel_id) WHERE status IN ('lobby', 'playing');
CREATE INDEX matches_by_server ON matches (guild_id, status, id);
CREATE INDEX matches_due ON matches (wake_at, guild_id) WHERE wake_at IS NOT NULL;
CREATE INDEX matches_unshown ON matches (unshown_since) WHERE unshown_since IS NOT NULL;
CREATE INDEX members_by_person ON members (user_id, is_open, match_id);
CREATE INDEX outages_by_end ON outages (ended);
CREATE INDEX standings_by_rating ON standings (guild_id, game, rating DESC, user_id) WHERE games > 0;
CREATE INDEX standings_by_person ON standings (user_id);
CREATE INDEX rivalries_by_games ON rivalries (guild_id, game, user_id, (ahead + behind) DESC, rival_id);
CREATE INDEX rivalries_by_rival ON rivalries (rival_id);
CREATE INDEX matches_aside ON matches (id) WHERE status = 'aside';
CREATE UNIQUE INDEX one_arena_a_channel ON arenas (channel_id) WHERE outcome IS NULL;
CREATE INDEX arenas_by_server ON arenas (guild_id, outcome);
CREATE INDEX arenas_due ON arenas (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX entrants_by_person ON entrants (user_id, place);
CREATE UNIQUE INDEX one_table_a_person ON entrants (user_id) WHERE match_id <> 0;
CREATE UNIQUE INDEX arena_threads_by_channel ON arena_threads (channel_id, number);
CREATE INDEX arena_threads_by_server ON arena_threads (guild_id);
CREATE INDEX daily_posts_due ON daily_posts (due_at) WHERE channel_id <> 0;
CREATE INDEX daily_results_by_day ON daily_results (day);
CREATE INDEX daily_results_by_person ON daily_results (user_id);
CREATE INDEX accuracy_by_match ON accuracy (match_id);
CREATE INDEX computer_results_by_person ON computer_results (user_id);
CREATE INDEX seasons_by_points ON seasons (guild_id, game, month DESC, points DESC, wins DESC, reached_at, user_id);
CREATE INDEX seasons_by_person ON seasons (user_id);
CREATE INDEX taken_off_by_person ON taken_off (user_id);
CREATE INDEX subscribers_by_wait ON subscribers (guild_id, told_at, user_id);
CREATE INDEX subscribers_by_person ON subscribers (user_id);
COMMIT;
