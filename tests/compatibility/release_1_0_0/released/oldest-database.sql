BEGIN TRANSACTION;
CREATE TABLE heartbeats (
    shard_count BIGINT NOT NULL,
    shard_id BIGINT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (shard_count, shard_id)
);
INSERT INTO "heartbeats" VALUES(1,0,1767225605.0);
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
);
INSERT INTO "matches" VALUES(1853070350745781755,1456074443980800015,1456074443980800018,'finished',10,NULL,NULL,'{"id":1853070350745781755,"guild_id":1456074443980800015,"channel_id":1456074443980800018,"language":"en","game":"choppa","host_id":1456074443980800019,"seats":[["fox",1456074443980800019,"Ann","en",null,true,0,false,false,false,1,1,1069,69],["frog",1456074443980800020,"Bob","en",null,true,0,false,false,false,1,1,963,-37]],"options":["live",60,86400,true,null,{}],"seed":"5feceb66ffc86f38d952786c6d696c79c2dbc239dd4e91b46729d73a27fb57e9","seed_hash":"67050eeb5f95abf57449d92629dcf69f80c26247e207ad006a862d1e4e6498ff","status":"finished","revision":10,"changed_at":1767225600.0,"invited_id":null,"state":[[false,false,false],[[25,0,"rest",false,null],[2,0,"cover",false,null]],[0,0,0,0,0,0,0,0],[],[],"race",[2,1],1,["start","tunnel","lost","jungle","bridge","jungle","advance","advance","jungle","jungle","jungle","jungle","retreat","vines","jungle","jungle","mud","jungle","jungle","jungle","jungle","jungle","jungle","retreat","tunnel","choppa"],[[180,161,160,141,140,139,158,157,176,175,174,155,154,153,134,115,96,77,78,59,40,41,42,23,24,25],"400000000020008e001fc003f0007c000f0001c100000"],[],2,1],"steps":"die 2\ndie 1\nlay tunnel north\nlay lost west\nlay jungle north\nlay bridge west\nlay jungle west\nlay advance south\nlay advance west\nlay jungle south\nlay jungle west\nlay jungle west\nlay jungle north\nlay retreat west\nlay vines west\nlay jungle north\nlay jungle north\nlay mud north\nlay jungle north\nlay jungle east\nlay jungle north\nlay jungle north\nlay jungle east\nlay jungle east\nlay retreat north\nlay tunnel east\nlay choppa east\ndeal cover\ndeal rest\nroll\ndie 2\nroll\ndie 1\nroll\ndie 6\nroll\ndie 6\nroll\ndie 1\n","turn":6,"recent":[["laid",2,20,"jungle",0,false],["laid",1,21,"jungle",0,false],["laid",2,22,"jungle",0,false],["laid",1,23,"retreat",0,false],["laid",2,24,"tunnel",0,false],["laid",1,25,"choppa",0,false],["race",2,0,"",0,false],["rolled",2,2,"",0,false],["trapped",2,0,"lost",0,false],["rolled",1,1,"",0,false],["carried",1,24,"tunnel",0,false],["skipped",2,0,"",0,false],["rolled",1,6,"",0,false],["hid",1,0,"",0,false],["rolled",2,6,"",0,false],["hid",2,0,"",0,false],["rolled",1,1,"",0,false],["won",1,0,"",0,false]],"fresh":2,"odds":null,"vote_lapses":0,"stopped":null,"ended_at":1767225600.0,"deadline":null,"timed_from":1767225600.0,"ping_at":null,"held_since":null,"retry_at":null,"message_id":1456074443980800023,"old_message_id":null,"ping_due":false,"ping_id":null,"ping_turn":0}');
INSERT INTO "matches" VALUES(1853070350746029978,1456074443980800015,1456074443980800018,'playing',7,1767225630.0,NULL,'{"id":1853070350746029978,"guild_id":1456074443980800015,"channel_id":1456074443980800018,"language":"en","game":"migration","host_id":1456074443980800019,"seats":[["buffalo",1456074443980800019,"Ann","en",null,true,0,false,false,false,0,0,null,0],["ram",null,"","","easy",true,0,false,false,false,0,0,null,0]],"options":["live",60,86400,null,null,{}],"seed":"d4735e3a265e16eee03f59718b9b5d03019c07d8b6c51f90da3a666eec13ab35","seed_hash":"0c08173828583fc6ecd6ecdbcca7b6939c49c242ad5107e39deb7b0a5996b903","status":"playing","revision":7,"changed_at":1767225600.0,"invited_id":null,"state":["S.GGR..*..R.*.*.R..*..F",false,[[2,1,4],[11,2,0]],"choose",1,5,0,0,0,null],"steps":"card 6\ncard 6\ncard 6\ncard 6\ncard 1\ncard 1\ncard 3\ncard 4\ncard 4\nself forward\ncard 1\nself forward\ncard 5\nself forward\ncard 3\nself forward\ncard 6\nself back\ncard 2\nself forward\ncard 6\nother forward\ncard 3\nself forward\ncard 2\nself back\ncard 3\nself forward\ncard 5\n","turn":5,"recent":[["walked",2,2,"forward",2,false],["grazed",2,0,"",0,false],["drew",1,3,"",0,false],["walked",1,3,"forward",1,false],["river",1,2,"",0,false],["drew",2,6,"",0,false],["walked",2,3,"back",2,false],["drew",2,2,"",0,false],["walked",2,2,"forward",2,false],["grazed",2,0,"",0,false],["drew",1,6,"",0,false],["pushed",1,3,"forward",2,false],["crossed",2,0,"",0,false],["drew",2,3,"",0,false],["walked",2,3,"forward",2,false],["drew",1,2,"",0,false],["walked",1,2,"back",1,false],["grazed",1,0,"",0,false],["drew",2,3,"",0,false],["walked",2,3,"forward",2,false],["crossed",2,0,"",0,false],["drew",1,5,"",0,false]],"fresh":6,"odds":[[0.19142457301311555,0.8085754269868844],true],"vote_lapses":0,"stopped":null,"ended_at":null,"deadline":1767225660.0,"timed_from":1767225600.0,"ping_at":1767225630.0,"held_since":null,"retry_at":null,"message_id":1456074443980800044,"old_message_id":null,"ping_due":false,"ping_id":null,"ping_turn":0}');
INSERT INTO "matches" VALUES(1853070350746033698,1456074443980800015,1456074443980800051,'playing',8,1767225630.0,NULL,'{"id":1853070350746033698,"guild_id":1456074443980800015,"channel_id":1456074443980800051,"language":"en","game":"choppa","host_id":1456074443980800019,"seats":[["fox",1456074443980800019,"Ann","en",null,true,0,false,false,false,0,0,null,0],["frog",1456074443980800020,"Bob","en",null,true,0,false,false,false,0,0,null,0]],"options":["live",60,86400,null,null,{}],"seed":"4e07408562bedb8b60ce05c1decfe3ad16b72230967de01f640b7e4729b49fce","seed_hash":"80903da4e6bbdf96e8ff6fc3966b0cfd355c7e860bdd1caa8e4722d9230e40ac","status":"playing","revision":8,"changed_at":1767225600.0,"invited_id":null,"state":[[false,false,false],[[0,0,null,false,null],[0,0,null,false,null]],[9,1,1,1,1,2,2,2],[],[],"build",[2,1],1,["start","jungle","jungle","jungle","jungle","jungle"],[[180,179,160,159,140,121],"3fff87fff0fffe1fffc3f3f87c3f0fc3e1fc7c3fdf87fff0fffe1fffc3fff87fff00000"],[],0,null],"steps":"die 2\ndie 5\nlay jungle west\nlay jungle north\nlay jungle west\nlay jungle north\nlay jungle north\n","turn":6,"recent":[["rolled-off",1,2,"",0,false],["rolled-off",2,5,"",0,false],["first",2,0,"",0,false],["laid",2,1,"jungle",0,false],["laid",1,2,"jungle",0,false],["laid",2,3,"jungle",0,false],["laid",1,4,"jungle",0,false],["laid",2,5,"jungle",0,false]],"fresh":1,"odds":null,"vote_lapses":0,"stopped":null,"ended_at":null,"deadline":1767225660.0,"timed_from":1767225600.0,"ping_at":1767225630.0,"held_since":null,"retry_at":null,"message_id":1456074443980800053,"old_message_id":null,"ping_due":false,"ping_id":null,"ping_turn":0}');
INSERT INTO "matches" VALUES(1853070350746213219,1456074443980800015,1456074443980800075,'lobby',2,1767226500.0,NULL,'{"id":1853070350746213219,"guild_id":1456074443980800015,"channel_id":1456074443980800075,"language":"en","game":"migration","host_id":1456074443980800019,"seats":[["buffalo",1456074443980800019,"Ann","en",null,true,0,false,false,false,0,0,null,0],["ram",1456074443980800020,"Bob","en",null,true,0,false,false,false,0,0,null,0]],"options":["live",60,86400,null,null,{}],"seed":"ef2d127de37b942baad06145e54b0c619a1f22327b2ebbcfbec78f5564afe39d","seed_hash":"b2928391f8a477a27749a556b7386f4da4391e98df1c76459ba7f4ac2ee1a8f7","status":"lobby","revision":2,"changed_at":1767225600.0,"invited_id":null,"state":null,"steps":"","turn":0,"recent":[],"fresh":0,"odds":null,"vote_lapses":0,"stopped":null,"ended_at":null,"deadline":1767226500.0,"timed_from":1767225600.0,"ping_at":null,"held_since":null,"retry_at":null,"message_id":1456074443980800077,"old_message_id":null,"ping_due":false,"ping_id":null,"ping_turn":0}');
INSERT INTO "matches" VALUES(1853070350746378710,1456074443980800015,1456074443980800018,'finished',4,NULL,NULL,'{"id":1853070350746378710,"guild_id":1456074443980800015,"channel_id":1456074443980800018,"language":"en","game":"migration","host_id":1456074443980800019,"seats":[["buffalo",1456074443980800019,"Ann","en",null,true,0,false,false,false,0,0,1069,69],["ram",1456074443980800020,"Bob","en",null,true,0,false,true,false,0,0,963,-37]],"options":["live",60,86400,null,null,{}],"seed":"6b86b273ff34fce19d6b804eff5a3f5747ada4eaa22f1d49c01e52ddb7875b4b","seed_hash":"9c2e4d8fe97d881430de4e754b4205b9c27ce96715231cffc4337340cb110280","status":"finished","revision":4,"changed_at":1767225600.0,"invited_id":null,"state":["S.GGR..*..R.*.*.R..*..F",false,[[0,0,0],[0,0,0]],"choose",1,6,0,0,2,1],"steps":"card 6\ncard 6\ncard 3\ncard 1\ncard 6\nleave 2\n","turn":2,"recent":[["cut",1,6,"",0,false],["cut",2,6,"",0,false],["tied",0,0,"",0,false],["cut",1,3,"",0,false],["cut",2,1,"",0,false],["first",1,0,"",0,false],["drew",1,6,"",0,false],["left",2,0,"",0,false],["won",1,0,"",0,false]],"fresh":2,"odds":null,"vote_lapses":0,"stopped":null,"ended_at":1767225600.0,"deadline":null,"timed_from":1767225600.0,"ping_at":null,"held_since":null,"retry_at":null,"message_id":1456074443980800037,"old_message_id":null,"ping_due":false,"ping_id":null,"ping_turn":0}');
INSERT INTO "matches" VALUES(1853070350746644984,1456074443980800015,1456074443980800061,'playing',12,1767225900.0,NULL,'{"id":1853070350746644984,"guild_id":1456074443980800015,"channel_id":1456074443980800061,"language":"en","game":"choppa","host_id":1456074443980800019,"seats":[["fox",1456074443980800019,"Ann","en",null,true,0,false,false,false,1,1,null,0],["frog",null,"","","normal",true,0,false,false,false,0,0,null,0]],"options":["slow",60,86400,null,false,{"tiles":{"jungle":10,"vines":2,"mud":2,"bridge":2,"lost":2,"tunnel":2,"advance":2,"retreat":2},"new_cards":true,"predator":true}],"seed":"4b227777d4dd1fc61c6f884f48641d02b4d121d3fd328cb08b5531fcacdabf8a","seed_hash":"5a9eab9148389395eff050ddf00220d722123ca8736c862bf200316389b3f611","status":"playing","revision":12,"changed_at":1767225600.0,"invited_id":null,"state":[[false,true,true],[[0,0,"cover",false,null],[3,0,"cover",false,null]],[0,0,0,0,0,0,0,0],[],[],"race",[1,2],0,["start","jungle","jungle","jungle","vines","jungle","retreat","vines","jungle","lost","bridge","jungle","mud","bridge","jungle","lost","retreat","mud","advance","jungle","advance","jungle","jungle","tunnel","tunnel","choppa"],[[180,199,198,217,216,215,214,195,176,157,158,159,160,141,142,123,124,125,126,127,108,89,88,87,86,85],"3e00078000e0001c0003c00000000038000f0001e0007c000000000000000"],[],1,null],"steps":"die 1\ndie 5\nlay jungle south\nlay jungle west\nlay jungle south\nlay vines west\nlay jungle west\nlay retreat west\nlay vines north\nlay jungle north\nlay lost north\nlay bridge east\nlay jungle east\nlay mud east\nlay bridge north\nlay jungle east\nlay lost north\nlay retreat east\nlay mud east\nlay advance east\nlay jungle east\nlay advance north\nlay jungle north\nlay jungle west\nlay tunnel west\nlay tunnel west\nlay choppa west\ndeal cover\ndeal cover\nroll\ndie 6\nroll\ndie 3\n","turn":2,"recent":[["laid",2,11,"jungle",0,false],["laid",1,12,"mud",0,false],["laid",2,13,"bridge",0,false],["laid",1,14,"jungle",0,false],["laid",2,15,"lost",0,false],["laid",1,16,"retreat",0,false],["laid",2,17,"mud",0,false],["laid",1,18,"advance",0,false],["laid",2,19,"jungle",0,false],["laid",1,20,"advance",0,false],["laid",2,21,"jungle",0,false],["laid",1,22,"jungle",0,false],["laid",2,23,"tunnel",0,false],["laid",1,24,"tunnel",0,false],["laid",2,25,"choppa",0,false],["race",1,0,"",0,false],["rolled",1,6,"",0,false],["hid",1,0,"",0,false],["rolled",2,3,"",0,false]],"fresh":3,"odds":null,"vote_lapses":0,"stopped":null,"ended_at":null,"deadline":1767312000.0,"timed_from":1767225600.0,"ping_at":1767225900.0,"held_since":null,"retry_at":null,"message_id":1456074443980800063,"old_message_id":null,"ping_due":false,"ping_id":null,"ping_turn":1}');
CREATE TABLE members (
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    is_open BIGINT NOT NULL,
    PRIMARY KEY (match_id, user_id)
);
INSERT INTO "members" VALUES(1853070350745781755,1456074443980800019,0);
INSERT INTO "members" VALUES(1853070350745781755,1456074443980800020,0);
INSERT INTO "members" VALUES(1853070350746378710,1456074443980800019,0);
INSERT INTO "members" VALUES(1853070350746378710,1456074443980800020,0);
INSERT INTO "members" VALUES(1853070350746029978,1456074443980800019,1);
INSERT INTO "members" VALUES(1853070350746033698,1456074443980800019,1);
INSERT INTO "members" VALUES(1853070350746033698,1456074443980800020,1);
INSERT INTO "members" VALUES(1853070350746644984,1456074443980800019,1);
INSERT INTO "members" VALUES(1853070350746213219,1456074443980800019,1);
INSERT INTO "members" VALUES(1853070350746213219,1456074443980800020,1);
CREATE TABLE migrations (number INTEGER PRIMARY KEY);
INSERT INTO "migrations" VALUES(1);
INSERT INTO "migrations" VALUES(2);
INSERT INTO "migrations" VALUES(3);
CREATE TABLE notes (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "notes" VALUES('commands of 1456074443980800000','ccdbb7130d68dc0610b3c28395181c0196915c3248180cfd98911516ad12ce17');
CREATE TABLE outages (
    shard_count BIGINT NOT NULL,
    shard_id BIGINT NOT NULL,
    began DOUBLE PRECISION NOT NULL,
    ended DOUBLE PRECISION NOT NULL
);
CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    card_dms BIGINT NOT NULL,
    pings BIGINT NOT NULL
);
INSERT INTO "preferences" VALUES(1456074443980800019,1,0);
CREATE TABLE rivalries (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    rival_id BIGINT NOT NULL,
    ahead BIGINT NOT NULL,
    behind BIGINT NOT NULL,
    PRIMARY KEY (guild_id, game, user_id, rival_id)
);
INSERT INTO "rivalries" VALUES(1456074443980800015,'choppa',1456074443980800019,1456074443980800020,1,0);
INSERT INTO "rivalries" VALUES(1456074443980800015,'choppa',1456074443980800020,1456074443980800019,0,1);
INSERT INTO "rivalries" VALUES(1456074443980800015,'migration',1456074443980800019,1456074443980800020,1,0);
INSERT INTO "rivalries" VALUES(1456074443980800015,'migration',1456074443980800020,1456074443980800019,0,1);
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    removed_at DOUBLE PRECISION
);
INSERT INTO "servers" VALUES(1456074443980800015,'{"channels":[1456074443980800075],"pace":"slow","live_seconds":120,"slow_seconds":7200,"threads":true,"language":"de","house_rules":{"migration":{"gentle_river":true}}}',NULL);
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
INSERT INTO "standings" VALUES(1456074443980800015,'choppa',1456074443980800019,'Ann',2.76353894931404973087e+01,8.06590141354368,1069,1,1,1,1,0,0);
INSERT INTO "standings" VALUES(1456074443980800015,'choppa',1456074443980800020,'Bob',2.23646105068595026912e+01,8.06590141354368,963,1,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800015,'migration',1456074443980800019,'Ann',2.76353894931404973087e+01,8.06590141354368,1069,1,1,1,1,0,0);
INSERT INTO "standings" VALUES(1456074443980800015,'migration',1456074443980800020,'Bob',2.23646105068595026912e+01,8.06590141354368,963,1,0,0,0,0,0);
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
COMMIT;
