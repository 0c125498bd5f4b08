SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.admin_log (
    id bigint NOT NULL,
    admin_id bigint,
    user_id bigint,
    deed text NOT NULL,
    note text,
    created bigint NOT NULL
);
CREATE TABLE public.admins (
    user_id bigint NOT NULL
);
CREATE TABLE public.analyses (
    id text NOT NULL,
    user_id bigint NOT NULL,
    name text NOT NULL,
    version bigint NOT NULL,
    updated bigint NOT NULL,
    record text NOT NULL
);
CREATE TABLE public.blocks (
    id bigint NOT NULL,
    user_id bigint NOT NULL,
    blocked_id bigint NOT NULL,
    created bigint NOT NULL
);
CREATE TABLE public.certificates (
    name text NOT NULL,
    secret_base64 text NOT NULL
);
CREATE TABLE public.chat (
    game_id text NOT NULL,
    id bigint NOT NULL,
    user_id bigint NOT NULL,
    seat bigint NOT NULL,
    line text NOT NULL,
    created bigint NOT NULL
);
CREATE TABLE public.club (
    id bigint NOT NULL,
    name text,
    registration text NOT NULL,
    holiday_days bigint NOT NULL,
    last_id bigint NOT NULL,
    CONSTRAINT club_id_check CHECK ((id = 1))
);
CREATE TABLE public.club_invitations (
    id bigint NOT NULL,
    code_hash text NOT NULL,
    note text,
    uses_left bigint NOT NULL,
    expires bigint NOT NULL
);
CREATE TABLE public.competition_events (
    competition_id text NOT NULL,
    seq bigint NOT NULL,
    created bigint NOT NULL,
    event text NOT NULL
);
CREATE TABLE public.competitions (
    id text NOT NULL,
    organiser bigint NOT NULL,
    settings text NOT NULL,
    created bigint NOT NULL,
    version bigint DEFAULT 0 NOT NULL,
    status text DEFAULT 'open'::text NOT NULL,
    players bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.crossings (
    user_id bigint NOT NULL,
    rules text NOT NULL,
    length bigint NOT NULL,
    moves text NOT NULL
);
CREATE TABLE public.deliveries (
    user_id bigint NOT NULL,
    kind text NOT NULL,
    endpoint text DEFAULT ''::text NOT NULL,
    first_number bigint DEFAULT 0 NOT NULL,
    last_number bigint DEFAULT 0 NOT NULL,
    tries bigint DEFAULT 0 NOT NULL,
    due bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.entrants (
    competition_id text NOT NULL,
    user_id bigint NOT NULL,
    role text NOT NULL
);
CREATE TABLE public.events (
    game_id text NOT NULL,
    seq bigint NOT NULL,
    uptime bigint NOT NULL,
    created bigint NOT NULL,
    event text NOT NULL
);
CREATE TABLE public.explored (
    user_id bigint NOT NULL,
    game_id text NOT NULL
);
CREATE TABLE public.follow_ups (
    id bigint NOT NULL,
    queue text NOT NULL,
    number bigint NOT NULL,
    subject text NOT NULL,
    task text NOT NULL,
    tries bigint DEFAULT 0 NOT NULL,
    due bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.games (
    id text NOT NULL,
    kind text NOT NULL,
    host bigint NOT NULL,
    setup text NOT NULL,
    created bigint NOT NULL,
    version bigint NOT NULL,
    updated bigint NOT NULL,
    digest text NOT NULL,
    lobby text,
    due bigint,
    thinking bigint,
    competition text,
    notices_due bigint
);
CREATE TABLE public.hinted_games (
    game_id text NOT NULL
);
CREATE TABLE public.holidays (
    id bigint NOT NULL,
    user_id bigint NOT NULL,
    year bigint NOT NULL,
    days bigint NOT NULL,
    began bigint NOT NULL,
    ends bigint NOT NULL,
    created bigint NOT NULL
);
CREATE TABLE public.links (
    token_hash text NOT NULL,
    user_id bigint NOT NULL,
    purpose text NOT NULL,
    bound_to text NOT NULL,
    expires bigint NOT NULL
);
CREATE TABLE public.mailboxes (
    user_id bigint NOT NULL,
    confirmed text,
    unconfirmed text,
    unsubscribe text,
    quiet_until bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.members (
    game_id text NOT NULL,
    user_id bigint NOT NULL,
    finished bigint NOT NULL,
    shown bigint NOT NULL,
    place bigint NOT NULL
);
CREATE TABLE public.muted_notices (
    user_id bigint NOT NULL,
    channel text NOT NULL,
    kind text NOT NULL
);
CREATE TABLE public.notices (
    user_id bigint NOT NULL,
    subject text NOT NULL,
    notice text NOT NULL,
    created bigint NOT NULL,
    number bigint,
    seen bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.openings (
    user_id bigint NOT NULL,
    "position" bigint NOT NULL,
    seat bigint NOT NULL,
    public bigint NOT NULL,
    move text NOT NULL,
    games bigint NOT NULL,
    points bigint NOT NULL,
    game_id text NOT NULL,
    ended bigint NOT NULL
);
CREATE TABLE public.origins (
    user_id bigint NOT NULL,
    address_hash text NOT NULL,
    barred_until bigint
);
CREATE TABLE public.pulse (
    id bigint NOT NULL,
    site text NOT NULL,
    uptime bigint NOT NULL,
    beat bigint NOT NULL,
    stalled bigint DEFAULT 0 NOT NULL,
    explored_to text,
    CONSTRAINT pulse_id_check CHECK ((id = 1))
);
CREATE TABLE public.push_key (
    id bigint NOT NULL,
    private_key text NOT NULL,
    CONSTRAINT push_key_id_check CHECK ((id = 1))
);
CREATE TABLE public.push_subscriptions (
    token_hash text NOT NULL,
    user_id bigint NOT NULL,
    endpoint text NOT NULL,
    p256dh text NOT NULL,
    auth text NOT NULL,
    site text NOT NULL,
    created bigint NOT NULL
);
CREATE TABLE public.puzzle_standings (
    user_id bigint NOT NULL,
    solved bigint DEFAULT 0 NOT NULL,
    streak bigint DEFAULT 0 NOT NULL,
    best_streak bigint DEFAULT 0 NOT NULL,
    daily_streak bigint DEFAULT 0 NOT NULL,
    last_daily bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.puzzle_states (
    user_id bigint NOT NULL,
    puzzle text NOT NULL,
    state text NOT NULL
);
CREATE TABLE public.rates (
    key_hash text NOT NULL,
    clear_at bigint NOT NULL
);
CREATE TABLE public.rating_history (
    user_id bigint NOT NULL,
    kind text NOT NULL,
    games bigint NOT NULL,
    rating double precision NOT NULL,
    created bigint NOT NULL
);
CREATE TABLE public.ratings (
    user_id bigint NOT NULL,
    kind text NOT NULL,
    rating double precision NOT NULL,
    uncertainty double precision NOT NULL,
    games bigint NOT NULL
);
CREATE TABLE public.reports (
    id bigint NOT NULL,
    user_id bigint NOT NULL,
    reported_id bigint NOT NULL,
    game_id text,
    line bigint,
    reason text,
    created bigint NOT NULL,
    closed bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.reviews (
    id text NOT NULL,
    game text NOT NULL,
    review text NOT NULL,
    created bigint NOT NULL,
    used bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.seats (
    game_id text NOT NULL,
    seat bigint NOT NULL,
    user_id bigint,
    name text,
    muted bigint DEFAULT 0 NOT NULL,
    rating_before double precision,
    rating_after double precision,
    uncertainty_before double precision
);
CREATE TABLE public.sessions (
    token_hash text NOT NULL,
    user_id bigint NOT NULL,
    created bigint NOT NULL,
    used bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.unexplored (
    id bigint NOT NULL,
    game_id text NOT NULL
);
CREATE TABLE public.users (
    id bigint NOT NULL,
    name text NOT NULL,
    name_key text,
    password text,
    banned bigint DEFAULT 0 NOT NULL,
    created bigint NOT NULL,
    bot bigint DEFAULT 0 NOT NULL,
    deleted bigint DEFAULT 0 NOT NULL,
    last_notice bigint DEFAULT 0 NOT NULL,
    language text,
    last_language text,
    name_skeleton text
);
INSERT INTO public._sqlx_migrations VALUES (1, 'start', '2026-12-31 19:01:52.147808+00', true, '\x1a84002e1ceb76a8ee6a7c1945d20aee454b900234724e45195409c5b6ee929dfaf8dcb2a11c23cdc7a5dd8ad0376ad6', 121635362);
INSERT INTO public._sqlx_migrations VALUES (2, 'study', '2026-12-31 19:01:52.278812+00', true, '\xecfaf070cdf5404aa40d8869302a1f3a8cc2793927c01d60292287032440ffec47d16ffd2eb82fa0ba68302eec802c33', 32026574);
INSERT INTO public._sqlx_migrations VALUES (3, 'bots', '2026-12-31 19:01:52.318771+00', true, '\x1a82226f65ef0a95afe8896f525d93bf789d751503fb299a8de2287069051f6d6c0a8d4d5f0b936498d05ad348bc2941', 4027693);
INSERT INTO public._sqlx_migrations VALUES (4, 'accounts', '2026-12-31 19:01:52.3268+00', true, '\x312d032a964ed2284d6c7e9a9276ac238483bf55a5f53ad489712bdc5f8f1033071635cc611b0906ad1faeb8930f0943', 4000382);
INSERT INTO public._sqlx_migrations VALUES (5, 'follow-ups', '2026-12-31 19:01:52.334799+00', true, '\x99c56f8effc13f76efc57d7022ba09d395eaddd2129f0809ebb73a24a7c30d569a93adb434d2ec4343d3e2983a5ca9cc', 20027134);
INSERT INTO public._sqlx_migrations VALUES (6, 'hints', '2026-12-31 19:01:52.35881+00', true, '\xd56c3b92345dfcdf966bc7e87024c098bc50a2f5c22d40b99aafc1fdbcd46cfcb53517546e186ba6e3f125696b8e9492', 21663081);
INSERT INTO public._sqlx_migrations VALUES (7, 'competitions', '2026-12-31 19:01:52.386778+00', true, '\x1957fe8f2effe48d02d01f28dff028093063afc954aae7ef7dfe1a01b6a5903703c76e0744221872b6ddb31dd1b8e1a7', 48064598);
INSERT INTO public._sqlx_migrations VALUES (8, 'notices', '2026-12-31 19:01:52.438824+00', true, '\xcfd7b99073177d1109859c522b29a1368dd29bc796365e2543aed133a10bf709048023a64f45ef4d0a146ff6fc513433', 96066558);
INSERT INTO public._sqlx_migrations VALUES (9, 'club', '2026-12-31 19:01:52.538814+00', true, '\xb729f36c38aba9ecb80ba2aa7a46b73ba9bdda55ac7d329c0cd5d752f7e45ed9927fa7c034b18681be6e47dd56a31760', 104212502);
INSERT INTO public._sqlx_migrations VALUES (10, 'languages', '2026-12-31 19:01:52.646818+00', true, '\xe17812b86e78a607c1332ff6c2fc9dd1a6e4cf3cfb8243fbafe8b5d94e5a3e4ddf28d65e912df2ebb086c48a53087208', 7990133);
INSERT INTO public._sqlx_migrations VALUES (11, 'hosting', '2026-12-31 19:01:52.658804+00', true, '\x94d89debc89c0e739ac3db1c73f889dc6894b3ae03976a49e78978ef181cd1e76f9a82520f4984bfc4bb761192e3689f', 11996075);
INSERT INTO public._sqlx_migrations VALUES (12, 'growth', '2026-12-31 19:01:52.6748+00', true, '\x7e0e7989fb445c0993f245cf327ea1bb4db7a3395d0318eec8be98b64a117fe1d055e1e74736f0095f351cfb948dedc8', 28056299);
INSERT INTO public._sqlx_migrations VALUES (13, 'explorer', '2026-12-31 19:01:52.706805+00', true, '\x5ddb2a030db33821999f6211db1d594c344392e0ec8e0e512da80855974efeb052af48d48d815b3fff33c2a0f61243b5', 31951794);
INSERT INTO public._sqlx_migrations VALUES (14, 'analyses', '2026-12-31 19:01:52.746766+00', true, '\x32baede1f7948f7db3ed2802a4ad9495ad7df3384682d6ad30b74aad0dd36b84209d1d2036a3507ec9bd8fc3e52bce9a', 16040278);
INSERT INTO public.admin_log VALUES (1, NULL, 4054976988758604782, '{"type":"granted"}', NULL, 1798743716139);
INSERT INTO public.admin_log VALUES (5, 4054976988758604782, 6301112563781149796, '{"type":"banned"}', 'Warned twice.', 1798743716880);
INSERT INTO public.admin_log VALUES (6, 4054976988758604782, NULL, '{"type":"settings","club":{"name":"Sternhalma-Freunde","registration":"open","holiday_days":21}}', NULL, 1798743717028);
INSERT INTO public.admins VALUES (4054976988758604782);
INSERT INTO public.analyses VALUES ('8CqRC0ovcNfm', 4054976988758604782, 'Eröffnung', 1, 1798743715904, '[Rules "halma"]
[Result "*"]

1. h3-g4 {Solid.} (1. j2-h4!) c8-d7
');
INSERT INTO public.blocks VALUES (3, 4054976988758604782, 6301112563781149796, 1798743716840);
INSERT INTO public.chat VALUES ('QGGEqh7Vgeduwrsi', 1, 3563345153663931903, 1, 'Schön gespielt! <b>"6"</b> 🎲', 1798743713331);
INSERT INTO public.club VALUES (1, 'Sternhalma-Freunde', 'open', 21, 6);
INSERT INTO public.competition_events VALUES ('LOegHVhZfVO', 1, 1798743716175, '{"type":"joined","user":3563345153663931903,"group":0}');
INSERT INTO public.competition_events VALUES ('LOegHVhZfVO', 2, 1798743716190, '{"type":"joined","user":4534107947395950474,"group":0}');
INSERT INTO public.competition_events VALUES ('LOegHVhZfVO', 3, 1798743716201, '{"type":"joined","user":6301112563781149796,"group":0}');
INSERT INTO public.competition_events VALUES ('LOegHVhZfVO', 4, 1798743716223, '{"type":"started","seeds":[[4534107947395950474,0],[6301112563781149796,0],[3563345153663931903,0]]}');
INSERT INTO public.competition_events VALUES ('LOegHVhZfVO', 5, 1798743716229, '{"type":"paired","tables":[[1,[2,1]],[1,[0,2]],[1,[1,0]],[1,[1,2]],[1,[2,0]],[1,[0,1]]]}');
INSERT INTO public.competition_events VALUES ('LOegHVhZfVO', 6, 1798743716240, '{"type":"begun","fixtures":[0,1,2,3,4,5]}');
INSERT INTO public.competition_events VALUES ('LOegHVhZfVO', 7, 1798743716266, '{"type":"carried_out","instructions":6}');
INSERT INTO public.competition_events VALUES ('y6ADk07bPD5', 1, 1798743716309, '{"type":"joined","user":3563345153663931903,"group":0}');
INSERT INTO public.competition_events VALUES ('y6ADk07bPD5', 2, 1798743716332, '{"type":"joined","user":4534107947395950474,"group":0}');
INSERT INTO public.competition_events VALUES ('y6ADk07bPD5', 3, 1798743716348, '{"type":"joined","user":6301112563781149796,"group":0}');
INSERT INTO public.competition_events VALUES ('y6ADk07bPD5', 4, 1798743716376, '{"type":"started","seeds":[[4534107947395950474,0],[6301112563781149796,0],[3563345153663931903,0]]}');
INSERT INTO public.competition_events VALUES ('y6ADk07bPD5', 5, 1798743716387, '{"type":"paired","tables":[[1,[1,2]],[1,[2,1]]]}');
INSERT INTO public.competition_events VALUES ('y6ADk07bPD5', 6, 1798743716407, '{"type":"begun","fixtures":[0,1]}');
INSERT INTO public.competition_events VALUES ('y6ADk07bPD5', 7, 1798743716431, '{"type":"carried_out","instructions":2}');
INSERT INTO public.competition_events VALUES ('ovfjCkSjNbr', 1, 1798743716477, '{"type":"joined","user":3563345153663931903,"group":0}');
INSERT INTO public.competition_events VALUES ('ovfjCkSjNbr', 2, 1798743716489, '{"type":"joined","user":4534107947395950474,"group":0}');
INSERT INTO public.competition_events VALUES ('ovfjCkSjNbr', 3, 1798743716514, '{"type":"joined","user":6301112563781149796,"group":0}');
INSERT INTO public.competition_events VALUES ('ovfjCkSjNbr', 4, 1798743716533, '{"type":"started","seeds":[[4534107947395950474,0],[6301112563781149796,0],[3563345153663931903,0]]}');
INSERT INTO public.competition_events VALUES ('LOegHVhZfVO', 8, 1798743716556, '{"type":"ruled","fixture":0,"ruling":{"places":[1,2]}}');
INSERT INTO public.competition_events VALUES ('LOegHVhZfVO', 9, 1798743716579, '{"type":"carried_out","instructions":7}');
INSERT INTO public.competition_events VALUES ('LOegHVhZfVO', 10, 1798743716608, '{"type":"ruled","fixture":1,"ruling":"void"}');
INSERT INTO public.competition_events VALUES ('LOegHVhZfVO', 11, 1798743716622, '{"type":"carried_out","instructions":8}');
INSERT INTO public.competition_events VALUES ('LOegHVhZfVO', 12, 1798743716639, '{"type":"time_added","fixture":2,"user":null,"ms":86400000}');
INSERT INTO public.competition_events VALUES ('LOegHVhZfVO', 13, 1798743716647, '{"type":"carried_out","instructions":9}');
INSERT INTO public.competition_events VALUES ('ovfjCkSjNbr', 5, 1798743716666, '{"type":"paired","tables":[[1,[2,0]]]}');
INSERT INTO public.competition_events VALUES ('ovfjCkSjNbr', 6, 1798743716679, '{"type":"begun","fixtures":[0]}');
INSERT INTO public.competition_events VALUES ('ovfjCkSjNbr', 7, 1798743716690, '{"type":"carried_out","instructions":1}');
INSERT INTO public.competition_events VALUES ('ovfjCkSjNbr', 8, 1798743716894, '{"type":"withdrew","user":6301112563781149796,"cause":"banned"}');
INSERT INTO public.competition_events VALUES ('LOegHVhZfVO', 14, 1798743716903, '{"type":"withdrew","user":6301112563781149796,"cause":"banned"}');
INSERT INTO public.competition_events VALUES ('y6ADk07bPD5', 8, 1798743716911, '{"type":"withdrew","user":6301112563781149796,"cause":"banned"}');
INSERT INTO public.competition_events VALUES ('LOegHVhZfVO', 15, 1798743716975, '{"type":"carried_out","instructions":12}');
INSERT INTO public.competition_events VALUES ('y6ADk07bPD5', 9, 1798743716984, '{"type":"carried_out","instructions":4}');
INSERT INTO public.competition_events VALUES ('LOegHVhZfVO', 16, 1798743716995, '{"type":"scored","fixture":2,"outcome":{"places":[2,1],"forfeits":[true,false]}}');
INSERT INTO public.competition_events VALUES ('y6ADk07bPD5', 10, 1798743717019, '{"type":"scored","fixture":1,"outcome":{"places":[1,2],"forfeits":[false,true]}}');
INSERT INTO public.competition_events VALUES ('LOegHVhZfVO', 17, 1798743717023, '{"type":"scored","fixture":3,"outcome":{"places":[2,1],"forfeits":[true,false]}}');
INSERT INTO public.competition_events VALUES ('y6ADk07bPD5', 11, 1798743717028, '{"type":"scored","fixture":0,"outcome":{"places":[2,1],"forfeits":[true,false]}}');
INSERT INTO public.competition_events VALUES ('LOegHVhZfVO', 18, 1798743717036, '{"type":"scored","fixture":5,"outcome":{"places":[1,2],"forfeits":[false,true]}}');
INSERT INTO public.competition_events VALUES ('y6ADk07bPD5', 12, 1798743717061, '{"type":"paired","tables":[[2,[0,2]],[2,[2,0]]]}');
INSERT INTO public.competition_events VALUES ('y6ADk07bPD5', 13, 1798743717074, '{"type":"begun","fixtures":[2,3]}');
INSERT INTO public.competition_events VALUES ('y6ADk07bPD5', 14, 1798743717129, '{"type":"carried_out","instructions":6}');
INSERT INTO public.competitions VALUES ('ovfjCkSjNbr', 4054976988758604782, '{"name":"Winter ladder","organiser":4054976988758604782,"format":{"type":"ladder","reach":3,"challenges":2,"wait":604800},"rules":"halma","clock":{"days":3},"rated":false,"by_invitation":false}', 1798743716462, 8, 'playing', 2);
INSERT INTO public.competitions VALUES ('LOegHVhZfVO', 4054976988758604782, '{"name":"Winter league","organiser":4054976988758604782,"format":{"type":"league","by_rounds":false,"meetings":2,"group_size":20},"rules":"halma","clock":{"days":3},"rated":false,"by_invitation":false}', 1798743716155, 18, 'playing', 2);
INSERT INTO public.competitions VALUES ('y6ADk07bPD5', 4054976988758604782, '{"name":"Winter knockout","organiser":4054976988758604782,"format":{"type":"knockout"},"rules":"halma","clock":{"days":3},"rated":false,"by_invitation":false}', 1798743716291, 14, 'playing', 2);
INSERT INTO public.crossings VALUES (4054976988758604782, 'halma,size=8,players=1', 18, 'g1-e3 g2-e2-e4 h3-g4 h1-h3-f3-d5 f1-f3-h3-f5 h2-f4-d4-d6 g3-g5-e5-c7 e1-g3-g5-e5-c5-e7 h4-f4-f6-d8-b6 f2-d4-f4-f6-d8 g4-e6-c6-a6 e3-e5-c5-a7-a5 e4-c6-c8 e7-c5-a7 d5-e6 f5-d7-b7 e6-c6-a8 d6-b8');
INSERT INTO public.entrants VALUES ('LOegHVhZfVO', 3563345153663931903, 'playing');
INSERT INTO public.entrants VALUES ('LOegHVhZfVO', 4534107947395950474, 'playing');
INSERT INTO public.entrants VALUES ('y6ADk07bPD5', 3563345153663931903, 'playing');
INSERT INTO public.entrants VALUES ('y6ADk07bPD5', 4534107947395950474, 'playing');
INSERT INTO public.entrants VALUES ('ovfjCkSjNbr', 3563345153663931903, 'playing');
INSERT INTO public.entrants VALUES ('ovfjCkSjNbr', 4534107947395950474, 'playing');
INSERT INTO public.entrants VALUES ('ovfjCkSjNbr', 6301112563781149796, 'withdrawn');
INSERT INTO public.entrants VALUES ('LOegHVhZfVO', 6301112563781149796, 'withdrawn');
INSERT INTO public.entrants VALUES ('y6ADk07bPD5', 6301112563781149796, 'withdrawn');
INSERT INTO public.events VALUES ('QGGEqh7Vgeduwrsi', 1, 343, 1798743713182, '{"type":"opened"}');
INSERT INTO public.events VALUES ('QGGEqh7Vgeduwrsi', 2, 362, 1798743713200, '{"type":"seated","seat":1,"occupant":{"person":{"user":3563345153663931903}}}');
INSERT INTO public.events VALUES ('QGGEqh7Vgeduwrsi', 3, 382, 1798743713221, '{"type":"played","action":"g1-e1"}');
INSERT INTO public.events VALUES ('QGGEqh7Vgeduwrsi', 4, 409, 1798743713248, '{"type":"played","action":"a7-a5"}');
INSERT INTO public.events VALUES ('QGGEqh7Vgeduwrsi', 5, 421, 1798743713260, '{"type":"played","action":"e1-g1"}');
INSERT INTO public.events VALUES ('QGGEqh7Vgeduwrsi', 6, 434, 1798743713273, '{"type":"takeback_asked","by":3563345153663931903,"keep":1}');
INSERT INTO public.events VALUES ('QGGEqh7Vgeduwrsi', 7, 449, 1798743713288, '{"type":"takeback_declined"}');
INSERT INTO public.events VALUES ('QGGEqh7Vgeduwrsi', 8, 461, 1798743713300, '{"type":"takeback_asked","by":4054976988758604782,"keep":2}');
INSERT INTO public.events VALUES ('QGGEqh7Vgeduwrsi', 9, 466, 1798743713305, '{"type":"rewound","keep":2}');
INSERT INTO public.events VALUES ('QGGEqh7Vgeduwrsi', 10, 477, 1798743713316, '{"type":"draw_offered","by":4054976988758604782}');
INSERT INTO public.events VALUES ('QGGEqh7Vgeduwrsi', 11, 482, 1798743713321, '{"type":"draw_declined"}');
INSERT INTO public.events VALUES ('QGGEqh7Vgeduwrsi', 12, 500, 1798743713338, '{"type":"played","action":"resign:b"}');
INSERT INTO public.events VALUES ('hpi6IlnVVhfPfR8S', 1, 543, 1798743713381, '{"type":"opened"}');
INSERT INTO public.events VALUES ('QGGEqh7Vgeduwrsi', 13, 548, 1798743713386, '{"type":"rematch","game":"hpi6IlnVVhfPfR8S"}');
INSERT INTO public.events VALUES ('C62Wy8u9SSFqxDt3', 1, 604, 1798743713419, '{"type":"opened"}');
INSERT INTO public.events VALUES ('C62Wy8u9SSFqxDt3', 2, 624, 1798743713438, '{"type":"seated","seat":1,"occupant":{"person":{"user":719171850653755903}}}');
INSERT INTO public.events VALUES ('C62Wy8u9SSFqxDt3', 3, 674, 1798743713489, '{"type":"seated","seat":2,"occupant":{"person":{"user":729729889652097729}}}');
INSERT INTO public.events VALUES ('C62Wy8u9SSFqxDt3', 4, 686, 1798743713500, '{"type":"played","action":"k3-i5"}');
INSERT INTO public.events VALUES ('C62Wy8u9SSFqxDt3', 5, 705, 1798743713519, '{"type":"played","action":"c11-e9"}');
INSERT INTO public.events VALUES ('C62Wy8u9SSFqxDt3', 6, 719, 1798743713534, '{"type":"played","action":"m11-m9"}');
INSERT INTO public.events VALUES ('C62Wy8u9SSFqxDt3', 7, 733, 1798743713547, '{"type":"played","action":"m1-k3"}');
INSERT INTO public.events VALUES ('C62Wy8u9SSFqxDt3', 8, 804, 1798743713547, '{"type":"adopted","guest":719171850653755903,"account":3563345153663931903}');
INSERT INTO public.events VALUES ('C62Wy8u9SSFqxDt3', 9, 832, 1798743713647, '{"type":"takeback_asked","by":4054976988758604782,"keep":3}');
INSERT INTO public.events VALUES ('C62Wy8u9SSFqxDt3', 10, 849, 1798743713663, '{"type":"takeback_agreed","by":3563345153663931903}');
INSERT INTO public.events VALUES ('fu0lrMHYMzZdJZVz', 1, 856, 1798743713670, '{"type":"opened"}');
INSERT INTO public.events VALUES ('fu0lrMHYMzZdJZVz', 2, 882, 1798743713696, '{"type":"seated","seat":1,"occupant":{"person":{"user":3563345153663931903}}}');
INSERT INTO public.events VALUES ('fu0lrMHYMzZdJZVz', 3, 903, 1798743713718, '{"type":"played","action":"e1-d1"}');
INSERT INTO public.events VALUES ('fu0lrMHYMzZdJZVz', 4, 918, 1798743713733, '{"type":"played","action":"a5-b5"}');
INSERT INTO public.events VALUES ('fu0lrMHYMzZdJZVz', 5, 926, 1798743713741, '{"type":"draw_offered","by":4054976988758604782}');
INSERT INTO public.events VALUES ('fu0lrMHYMzZdJZVz', 6, 945, 1798743713759, '{"type":"played","action":"agreed"}');
INSERT INTO public.events VALUES ('YmR3sZ7RV3qGOEms', 1, 961, 1798743713775, '{"type":"opened"}');
INSERT INTO public.events VALUES ('YmR3sZ7RV3qGOEms', 2, 977, 1798743713791, '{"type":"called_off","cause":"cancelled","by":"a"}');
INSERT INTO public.events VALUES ('oVtk4ueMTNyX7ptK', 1, 983, 1798743713797, '{"type":"opened"}');
INSERT INTO public.events VALUES ('ZfZnk4crAtoJTU3S', 1, 1004, 1798743713819, '{"type":"opened"}');
INSERT INTO public.events VALUES ('Fac7earrATyJxYZB', 1, 1027, 1798743713841, '{"type":"opened"}');
INSERT INTO public.events VALUES ('Fac7earrATyJxYZB', 2, 1051, 1798743713865, '{"type":"played","action":"resign:a"}');
INSERT INTO public.events VALUES ('Dgy2y4EX7uvmK188', 1, 1065, 1798743713879, '{"type":"opened"}');
INSERT INTO public.events VALUES ('Dgy2y4EX7uvmK188', 2, 1104, 1798743713909, '{"type":"seated","seat":1,"occupant":{"person":{"user":3563345153663931903}}}');
INSERT INTO public.events VALUES ('Dgy2y4EX7uvmK188', 3, 1126, 1798743713931, '{"type":"played","action":"resign:b"}');
INSERT INTO public.events VALUES ('Ira96Xwy4Jqj449i', 1, 1188, 1798743713993, '{"type":"opened"}');
INSERT INTO public.events VALUES ('Ira96Xwy4Jqj449i', 2, 1208, 1798743714013, '{"type":"called_off","cause":"declined","by":"b"}');
INSERT INTO public.events VALUES ('MFruPfdcLofSKFKW', 1, 1274, 1798743714078, '{"type":"opened"}');
INSERT INTO public.events VALUES ('MFruPfdcLofSKFKW', 2, 1290, 1798743714095, '{"type":"seated","seat":1,"occupant":{"person":{"user":1323663343494519773}}}');
INSERT INTO public.events VALUES ('MFruPfdcLofSKFKW', 3, 1308, 1798743714112, '{"type":"seated","seat":2,"occupant":{"person":{"user":4054976988758604782}}}');
INSERT INTO public.events VALUES ('MFruPfdcLofSKFKW', 4, 1367, 1798743714172, '{"type":"played","action":"resign:b"}');
INSERT INTO public.events VALUES ('fY0ydGnoEAlzWW3i', 1, 1420, 1798743714225, '{"type":"opened"}');
INSERT INTO public.events VALUES ('fY0ydGnoEAlzWW3i', 2, 1442, 1798743714247, '{"type":"played","action":"c7-d6"}');
INSERT INTO public.events VALUES ('fY0ydGnoEAlzWW3i', 3, 1459, 1798743714263, '{"type":"played","action":"h4-j4"}');
INSERT INTO public.events VALUES ('z2S5NpIDio7aXh44', 1, 2620, 1798743715424, '{"type":"opened"}');
INSERT INTO public.events VALUES ('LOegHVhZfVO00000', 1, 3442, 1798743716246, '{"type":"opened"}');
INSERT INTO public.events VALUES ('LOegHVhZfVO00001', 1, 3442, 1798743716246, '{"type":"opened"}');
INSERT INTO public.events VALUES ('LOegHVhZfVO00002', 1, 3442, 1798743716246, '{"type":"opened"}');
INSERT INTO public.events VALUES ('LOegHVhZfVO00003', 1, 3443, 1798743716246, '{"type":"opened"}');
INSERT INTO public.events VALUES ('LOegHVhZfVO00004', 1, 3443, 1798743716246, '{"type":"opened"}');
INSERT INTO public.events VALUES ('LOegHVhZfVO00005', 1, 3443, 1798743716247, '{"type":"opened"}');
INSERT INTO public.events VALUES ('y6ADk07bPD500000', 1, 3619, 1798743716421, '{"type":"opened"}');
INSERT INTO public.events VALUES ('y6ADk07bPD500001', 1, 3619, 1798743716422, '{"type":"opened"}');
INSERT INTO public.events VALUES ('LOegHVhZfVO00000', 2, 3768, 1798743716570, '{"type":"called_off","cause":"decided","by":null}');
INSERT INTO public.events VALUES ('LOegHVhZfVO00001', 2, 3816, 1798743716619, '{"type":"called_off","cause":"voided","by":null}');
INSERT INTO public.events VALUES ('LOegHVhZfVO00002', 2, 3842, 1798743716644, '{"type":"extended","instruction":8,"seats":[0,1],"ms":86400000}');
INSERT INTO public.events VALUES ('ovfjCkSjNbr00000', 1, 3881, 1798743716684, '{"type":"opened"}');
INSERT INTO public.events VALUES ('WTfSFSnmJIWWKUdb', 1, 3905, 1798743716708, '{"type":"opened"}');
INSERT INTO public.events VALUES ('WTfSFSnmJIWWKUdb', 2, 3920, 1798743716723, '{"type":"seated","seat":1,"occupant":{"person":{"user":4534107947395950474}}}');
INSERT INTO public.events VALUES ('WTfSFSnmJIWWKUdb', 3, 3944, 1798743716747, '{"type":"played","action":"g1-e1"}');
INSERT INTO public.events VALUES ('WTfSFSnmJIWWKUdb', 4, 3954, 1798743716757, '{"type":"time_given","seat":1,"ms":86400000}');
INSERT INTO public.events VALUES ('WTfSFSnmJIWWKUdb', 5, 3971, 1798743716774, '{"type":"holiday","user":4054976988758604782,"until":172803963}');
INSERT INTO public.events VALUES ('C62Wy8u9SSFqxDt3', 11, 3986, 1798743716788, '{"type":"holiday","user":4054976988758604782,"until":172803963}');
INSERT INTO public.events VALUES ('WTfSFSnmJIWWKUdb', 6, 4015, 1798743716818, '{"type":"holiday","user":4054976988758604782,"until":null}');
INSERT INTO public.events VALUES ('C62Wy8u9SSFqxDt3', 12, 4016, 1798743716818, '{"type":"holiday","user":4054976988758604782,"until":null}');
INSERT INTO public.events VALUES ('LOegHVhZfVO00003', 2, 4113, 1798743716915, '{"type":"forfeited","seat":0,"no_show":false}');
INSERT INTO public.events VALUES ('LOegHVhZfVO00005', 2, 4113, 1798743716916, '{"type":"forfeited","seat":1,"no_show":false}');
INSERT INTO public.events VALUES ('y6ADk07bPD500000', 2, 4113, 1798743716916, '{"type":"forfeited","seat":0,"no_show":false}');
INSERT INTO public.events VALUES ('LOegHVhZfVO00002', 3, 4113, 1798743716915, '{"type":"forfeited","seat":0,"no_show":false}');
INSERT INTO public.events VALUES ('y6ADk07bPD500001', 2, 4113, 1798743716915, '{"type":"forfeited","seat":1,"no_show":false}');
INSERT INTO public.events VALUES ('y6ADk07bPD500002', 1, 4309, 1798743717111, '{"type":"opened"}');
INSERT INTO public.events VALUES ('y6ADk07bPD500003', 1, 4309, 1798743717112, '{"type":"opened"}');
INSERT INTO public.events VALUES ('01bNSZtLn3XK09jF', 1, 0, 1798230304689, '{"type":"opened"}');
INSERT INTO public.events VALUES ('01bNSZtLn3XK09jF', 2, 455, 1798230305144, '{"type":"played","action":"c7-a7"}');
INSERT INTO public.explored VALUES (0, 'QGGEqh7Vgeduwrsi');
INSERT INTO public.explored VALUES (3563345153663931903, 'QGGEqh7Vgeduwrsi');
INSERT INTO public.explored VALUES (4054976988758604782, 'QGGEqh7Vgeduwrsi');
INSERT INTO public.explored VALUES (3563345153663931903, 'fu0lrMHYMzZdJZVz');
INSERT INTO public.explored VALUES (4054976988758604782, 'fu0lrMHYMzZdJZVz');
INSERT INTO public.explored VALUES (4054976988758604782, 'Fac7earrATyJxYZB');
INSERT INTO public.explored VALUES (0, 'Dgy2y4EX7uvmK188');
INSERT INTO public.explored VALUES (3563345153663931903, 'Dgy2y4EX7uvmK188');
INSERT INTO public.explored VALUES (4054976988758604782, 'Dgy2y4EX7uvmK188');
INSERT INTO public.explored VALUES (4054976988758604782, 'fY0ydGnoEAlzWW3i');
INSERT INTO public.explored VALUES (0, 'LOegHVhZfVO00002');
INSERT INTO public.explored VALUES (4534107947395950474, 'LOegHVhZfVO00002');
INSERT INTO public.explored VALUES (6301112563781149796, 'LOegHVhZfVO00002');
INSERT INTO public.explored VALUES (0, 'y6ADk07bPD500001');
INSERT INTO public.explored VALUES (3563345153663931903, 'y6ADk07bPD500001');
INSERT INTO public.explored VALUES (6301112563781149796, 'y6ADk07bPD500001');
INSERT INTO public.explored VALUES (0, 'LOegHVhZfVO00003');
INSERT INTO public.explored VALUES (3563345153663931903, 'LOegHVhZfVO00003');
INSERT INTO public.explored VALUES (6301112563781149796, 'LOegHVhZfVO00003');
INSERT INTO public.explored VALUES (0, 'LOegHVhZfVO00005');
INSERT INTO public.explored VALUES (4534107947395950474, 'LOegHVhZfVO00005');
INSERT INTO public.explored VALUES (6301112563781149796, 'LOegHVhZfVO00005');
INSERT INTO public.explored VALUES (0, 'y6ADk07bPD500000');
INSERT INTO public.explored VALUES (3563345153663931903, 'y6ADk07bPD500000');
INSERT INTO public.explored VALUES (6301112563781149796, 'y6ADk07bPD500000');
INSERT INTO public.explored VALUES (4054976988758604782, '01bNSZtLn3XK09jF');
INSERT INTO public.games VALUES ('QGGEqh7Vgeduwrsi', 'halma', 4054976988758604782, '{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":4054976988758604782}},"head_start":0},{"colour":"blue","occupant":{"open":{"invited":null}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"live":{"initial_ms":600000,"increment_ms":5000}},"public":true,"rated":true,"host":4054976988758604782}', 1798743713182, 13, 1798743713386, '{"setup":{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":4054976988758604782}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":3563345153663931903}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"live":{"initial_ms":600000,"increment_ms":5000}},"public":true,"rated":true,"host":4054976988758604782},"status":"over","version":13,"position":"bbbbb5/bbbb6/bbb7/1b8/b9/b8a/8aa/7aaa/6aaaa/4aa1aaa a 2","turn":"a","round":2,"ply":2,"last_move":"a7-a5","result":"a","reason":"resigned","called_off":null,"standings":[{"left_ms":604934,"given_ms":0,"holiday":null,"progress":0.011,"at_home":14,"in_goal":0,"out":null,"team":null,"finished":false,"place":1,"parked":false,"forfeited":false},{"left_ms":604973,"given_ms":0,"holiday":null,"progress":0.011,"at_home":14,"in_goal":0,"out":"resigned","team":null,"finished":false,"place":2,"parked":false,"forfeited":false}],"as_of":500}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('hpi6IlnVVhfPfR8S', 'halma', 4054976988758604782, '{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"blue","occupant":{"open":{"invited":3563345153663931903}},"head_start":0},{"colour":"red","occupant":{"person":{"user":4054976988758604782}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"live":{"initial_ms":600000,"increment_ms":5000}},"public":true,"rated":true,"host":4054976988758604782}', 1798743713381, 1, 1798743713381, '{"setup":{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"blue","occupant":{"open":{"invited":3563345153663931903}},"head_start":0},{"colour":"red","occupant":{"person":{"user":4054976988758604782}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"live":{"initial_ms":600000,"increment_ms":5000}},"public":true,"rated":true,"host":4054976988758604782},"status":"waiting","version":1,"position":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","turn":"a","round":1,"ply":0,"last_move":null,"result":"*","reason":null,"called_off":null,"standings":[{"left_ms":600000,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false},{"left_ms":600000,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false}],"as_of":0}', NULL, 3600543, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('YmR3sZ7RV3qGOEms', 'halma', 4054976988758604782, '{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":4054976988758604782}},"head_start":0},{"colour":"blue","occupant":{"open":{"invited":null}},"head_start":0}],"whole_teams":false,"order":"given","clock":null,"public":false,"rated":false,"host":4054976988758604782}', 1798743713775, 2, 1798743713791, '{"setup":{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":4054976988758604782}},"head_start":0},{"colour":"blue","occupant":{"open":{"invited":null}},"head_start":0}],"whole_teams":false,"order":"given","clock":null,"public":false,"rated":false,"host":4054976988758604782},"status":"aborted","version":2,"position":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","turn":"a","round":1,"ply":0,"last_move":null,"result":"*","reason":null,"called_off":{"cause":"cancelled","by":"a"},"standings":[{"left_ms":null,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false},{"left_ms":null,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false}],"as_of":0}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('z2S5NpIDio7aXh44', 'halma', 3563345153663931903, '{"rules":"halma,size=8,players=1","start":"8/8/8/8/7a/6aa/5aaa/4aaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":3563345153663931903}},"head_start":0}],"whole_teams":false,"order":"given","clock":null,"public":false,"rated":false,"host":3563345153663931903}', 1798743715424, 1, 1798743715424, '{"setup":{"rules":"halma,size=8,players=1","start":"8/8/8/8/7a/6aa/5aaa/4aaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":3563345153663931903}},"head_start":0}],"whole_teams":false,"order":"given","clock":null,"public":false,"rated":false,"host":3563345153663931903},"status":"playing","version":1,"position":"8/8/8/8/7a/6aa/5aaa/4aaaa a 1","turn":"a","round":1,"ply":0,"last_move":null,"result":"*","reason":null,"called_off":null,"standings":[{"left_ms":null,"given_ms":0,"holiday":null,"progress":0.0,"at_home":10,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false}],"as_of":2620}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('oVtk4ueMTNyX7ptK', 'halma', 4054976988758604782, '{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":4054976988758604782}},"head_start":0},{"colour":"blue","occupant":{"computer":{"level":3,"strength":30,"matched":false}},"head_start":0}],"whole_teams":false,"order":"given","clock":null,"public":false,"rated":false,"host":4054976988758604782}', 1798743713797, 1, 1798743713797, '{"setup":{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":4054976988758604782}},"head_start":0},{"colour":"blue","occupant":{"computer":{"level":3,"strength":30,"matched":false}},"head_start":0}],"whole_teams":false,"order":"given","clock":null,"public":false,"rated":false,"host":4054976988758604782},"status":"playing","version":1,"position":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","turn":"a","round":1,"ply":0,"last_move":null,"result":"*","reason":null,"called_off":null,"standings":[{"left_ms":null,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false},{"left_ms":null,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false}],"as_of":983}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('Fac7earrATyJxYZB', 'chinese-checkers', 4054976988758604782, '{"rules":"chinese-checkers,players=4,teams=2","start":"c/cc/ccc/cccc/9dddd/9ddd/9dd/9d/9/b9/bb9/bbb2a6/bbbb2aa5/aa2/aa1/aa/a a 1","seats":[{"colour":"red","occupant":{"person":{"user":4054976988758604782}},"head_start":3},{"colour":"green","occupant":{"computer":{"level":3,"strength":37,"matched":false}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":4054976988758604782}},"head_start":0},{"colour":"purple","occupant":{"computer":{"level":2,"strength":20,"matched":true}},"head_start":0}],"whole_teams":false,"order":"given","clock":null,"public":false,"rated":false,"host":4054976988758604782}', 1798743713841, 2, 1798743713865, '{"setup":{"rules":"chinese-checkers,players=4,teams=2","start":"c/cc/ccc/cccc/9dddd/9ddd/9dd/9d/9/b9/bb9/bbb2a6/bbbb2aa5/aa2/aa1/aa/a a 1","seats":[{"colour":"red","occupant":{"person":{"user":4054976988758604782}},"head_start":3},{"colour":"green","occupant":{"computer":{"level":3,"strength":37,"matched":false}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":4054976988758604782}},"head_start":0},{"colour":"purple","occupant":{"computer":{"level":2,"strength":20,"matched":true}},"head_start":0}],"whole_teams":false,"order":"given","clock":null,"public":false,"rated":false,"host":4054976988758604782},"status":"over","version":2,"position":"c/cc/ccc/cccc/9dddd/9ddd/9dd/9d/9/b9/bb9/bbb2a6/bbbb2aa5/aa2/aa1/aa/a a 1","turn":"a","round":1,"ply":0,"last_move":null,"result":"b","reason":"resigned","called_off":null,"standings":[{"left_ms":null,"given_ms":0,"holiday":null,"progress":0.042,"at_home":7,"in_goal":0,"out":"resigned","team":"a","finished":false,"place":2,"parked":false,"forfeited":false},{"left_ms":null,"given_ms":0,"holiday":null,"progress":0.0,"at_home":10,"in_goal":0,"out":null,"team":"b","finished":false,"place":1,"parked":false,"forfeited":false},{"left_ms":null,"given_ms":0,"holiday":null,"progress":0.0,"at_home":10,"in_goal":0,"out":"resigned","team":"a","finished":false,"place":2,"parked":false,"forfeited":false},{"left_ms":null,"given_ms":0,"holiday":null,"progress":0.0,"at_home":10,"in_goal":0,"out":null,"team":"b","finished":false,"place":1,"parked":false,"forfeited":false}],"as_of":1051}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('ZfZnk4crAtoJTU3S', 'halma', 3563345153663931903, '{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":3563345153663931903}},"head_start":0},{"colour":"blue","occupant":{"open":{"invited":4054976988758604782}},"head_start":0}],"whole_teams":false,"order":"given","clock":null,"public":false,"rated":false,"host":3563345153663931903}', 1798743713819, 1, 1798743713819, '{"setup":{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":3563345153663931903}},"head_start":0},{"colour":"blue","occupant":{"open":{"invited":4054976988758604782}},"head_start":0}],"whole_teams":false,"order":"given","clock":null,"public":false,"rated":false,"host":3563345153663931903},"status":"waiting","version":1,"position":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","turn":"a","round":1,"ply":0,"last_move":null,"result":"*","reason":null,"called_off":null,"standings":[{"left_ms":null,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false},{"left_ms":null,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false}],"as_of":0}', NULL, 2592001004, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('Dgy2y4EX7uvmK188', 'chinese-checkers', 4054976988758604782, '{"rules":"chinese-checkers,players=4,teams=2","start":"c/cc/ccc/cccc/9dddd/9ddd/9dd/9d/9/b9/bb9/bbb9/bbbb9/aaaa/aaa/aa/a a 1","seats":[{"colour":"red","occupant":{"person":{"user":4054976988758604782}},"head_start":0},{"colour":"green","occupant":{"open":{"invited":null}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":4054976988758604782}},"head_start":0},{"colour":"purple","occupant":{"open":{"invited":null}},"head_start":0}],"whole_teams":true,"order":"given","clock":null,"public":false,"rated":true,"host":4054976988758604782}', 1798743713879, 3, 1798743713931, '{"setup":{"rules":"chinese-checkers,players=4,teams=2","start":"c/cc/ccc/cccc/9dddd/9ddd/9dd/9d/9/b9/bb9/bbb9/bbbb9/aaaa/aaa/aa/a a 1","seats":[{"colour":"red","occupant":{"person":{"user":4054976988758604782}},"head_start":0},{"colour":"green","occupant":{"person":{"user":3563345153663931903}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":4054976988758604782}},"head_start":0},{"colour":"purple","occupant":{"person":{"user":3563345153663931903}},"head_start":0}],"whole_teams":true,"order":"given","clock":null,"public":false,"rated":true,"host":4054976988758604782},"status":"over","version":3,"position":"c/cc/ccc/cccc/9dddd/9ddd/9dd/9d/9/b9/bb9/bbb9/bbbb9/aaaa/aaa/aa/a a 1","turn":"a","round":1,"ply":0,"last_move":null,"result":"a","reason":"resigned","called_off":null,"standings":[{"left_ms":null,"given_ms":0,"holiday":null,"progress":0.0,"at_home":10,"in_goal":0,"out":null,"team":"a","finished":false,"place":1,"parked":false,"forfeited":false},{"left_ms":null,"given_ms":0,"holiday":null,"progress":0.0,"at_home":10,"in_goal":0,"out":"resigned","team":"b","finished":false,"place":2,"parked":false,"forfeited":false},{"left_ms":null,"given_ms":0,"holiday":null,"progress":0.0,"at_home":10,"in_goal":0,"out":null,"team":"a","finished":false,"place":1,"parked":false,"forfeited":false},{"left_ms":null,"given_ms":0,"holiday":null,"progress":0.0,"at_home":10,"in_goal":0,"out":"resigned","team":"b","finished":false,"place":2,"parked":false,"forfeited":false}],"as_of":1126}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('fu0lrMHYMzZdJZVz', 'halma', 4054976988758604782, '{"rules":"halma,size=8,jumps=long","start":"bbbb4/bbb5/bb6/b7/7a/6aa/5aaa/4aaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":4054976988758604782}},"head_start":0},{"colour":"blue","occupant":{"open":{"invited":null}},"head_start":0}],"whole_teams":false,"order":"given","clock":null,"public":false,"rated":false,"host":4054976988758604782}', 1798743713670, 6, 1798743713759, '{"setup":{"rules":"halma,size=8,jumps=long","start":"bbbb4/bbb5/bb6/b7/7a/6aa/5aaa/4aaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":4054976988758604782}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":3563345153663931903}},"head_start":0}],"whole_teams":false,"order":"given","clock":null,"public":false,"rated":false,"host":4054976988758604782},"status":"over","version":6,"position":"bbbb4/bbb5/bb6/1b6/7a/6aa/5aaa/3a1aaa a 2","turn":"a","round":2,"ply":2,"last_move":"a5-b5","result":"draw","reason":"agreed","called_off":null,"standings":[{"left_ms":null,"given_ms":0,"holiday":null,"progress":0.01,"at_home":9,"in_goal":0,"out":null,"team":null,"finished":false,"place":1,"parked":false,"forfeited":false},{"left_ms":null,"given_ms":0,"holiday":null,"progress":0.01,"at_home":9,"in_goal":0,"out":null,"team":null,"finished":false,"place":1,"parked":false,"forfeited":false}],"as_of":945}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('Ira96Xwy4Jqj449i', 'halma', 4054976988758604782, '{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":4054976988758604782}},"head_start":0},{"colour":"blue","occupant":{"open":{"invited":3563345153663931903}},"head_start":0}],"whole_teams":false,"order":"given","clock":null,"public":false,"rated":false,"host":4054976988758604782}', 1798743713993, 2, 1798743714013, '{"setup":{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":4054976988758604782}},"head_start":0},{"colour":"blue","occupant":{"open":{"invited":3563345153663931903}},"head_start":0}],"whole_teams":false,"order":"given","clock":null,"public":false,"rated":false,"host":4054976988758604782},"status":"aborted","version":2,"position":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","turn":"a","round":1,"ply":0,"last_move":null,"result":"*","reason":null,"called_off":{"cause":"declined","by":"b"},"standings":[{"left_ms":null,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false},{"left_ms":null,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false}],"as_of":0}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('MFruPfdcLofSKFKW', 'chinese-checkers', 3563345153663931903, '{"rules":"chinese-checkers,players=3","start":"1/2/3/4/bbbb5cccc/bbb6ccc/bb7cc/b8c/9/10/11/12/13/aaaa/aaa/aa/a a 1","seats":[{"colour":"red","occupant":{"person":{"user":3563345153663931903}},"head_start":0},{"colour":"yellow","occupant":{"open":{"invited":null}},"head_start":0},{"colour":"purple","occupant":{"open":{"invited":null}},"head_start":0}],"whole_teams":false,"order":"given","clock":null,"public":false,"rated":true,"host":3563345153663931903}', 1798743714078, 4, 1798743714172, '{"setup":{"rules":"chinese-checkers,players=3","start":"1/2/3/4/bbbb5cccc/bbb6ccc/bb7cc/b8c/9/10/11/12/13/aaaa/aaa/aa/a a 1","seats":[{"colour":"red","occupant":{"person":{"user":3563345153663931903}},"head_start":0},{"colour":"yellow","occupant":{"person":{"user":1323663343494519773}},"head_start":0},{"colour":"purple","occupant":{"person":{"user":4054976988758604782}},"head_start":0}],"whole_teams":false,"order":"given","clock":null,"public":false,"rated":true,"host":3563345153663931903},"status":"playing","version":4,"position":"1/2/3/4/9cccc/9ccc/9cc/9c/9/10/11/12/13/aaaa/aaa/aa/a a 1","turn":"a","round":1,"ply":0,"last_move":null,"result":"*","reason":null,"called_off":null,"standings":[{"left_ms":null,"given_ms":0,"holiday":null,"progress":0.0,"at_home":10,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false},{"left_ms":null,"given_ms":0,"holiday":null,"progress":0.0,"at_home":0,"in_goal":0,"out":"resigned","team":null,"finished":false,"place":3,"parked":false,"forfeited":false},{"left_ms":null,"given_ms":0,"holiday":null,"progress":0.0,"at_home":10,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false}],"as_of":1367}', NULL, NULL, NULL, NULL, 11367);
INSERT INTO public.games VALUES ('fY0ydGnoEAlzWW3i', 'halma', 4054976988758604782, '{"rules":"halma","start":"aaaaa5/aaaa6/aaa7/1aa7/a9/9b/7bb1/7bbb/6bbbb/5bbbbb a 44","seats":[{"colour":"red","occupant":{"person":{"user":4054976988758604782}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":4054976988758604782}},"head_start":0}],"whole_teams":false,"order":"given","clock":null,"public":false,"rated":false,"host":4054976988758604782}', 1798743714225, 3, 1798743714263, '{"setup":{"rules":"halma","start":"aaaaa5/aaaa6/aaa7/1aa7/a9/9b/7bb1/7bbb/6bbbb/5bbbbb a 44","seats":[{"colour":"red","occupant":{"person":{"user":4054976988758604782}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":4054976988758604782}},"head_start":0}],"whole_teams":false,"order":"given","clock":null,"public":false,"rated":false,"host":4054976988758604782},"status":"over","version":3,"position":"aaaaa5/aaaa6/aaa7/1a8/a2a6/9b/8bb/7bbb/6bbbb/5bbbbb a 45","turn":"a","round":45,"ply":2,"last_move":"h4-j4","result":"b","reason":"arrived","called_off":null,"standings":[{"left_ms":null,"given_ms":0,"holiday":null,"progress":0.979,"at_home":0,"in_goal":14,"out":null,"team":null,"finished":false,"place":2,"parked":false,"forfeited":false},{"left_ms":null,"given_ms":0,"holiday":null,"progress":1.0,"at_home":0,"in_goal":15,"out":null,"team":null,"finished":false,"place":1,"parked":false,"forfeited":false}],"as_of":1459}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('LOegHVhZfVO00000', 'halma', 3563345153663931903, '{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":3563345153663931903}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":6301112563781149796}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"days":3},"public":true,"rated":false,"host":3563345153663931903,"competition":"LOegHVhZfVO"}', 1798743716246, 2, 1798743716570, '{"setup":{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":3563345153663931903}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":6301112563781149796}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"days":3},"public":true,"rated":false,"host":3563345153663931903,"competition":"LOegHVhZfVO"},"status":"aborted","version":2,"position":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","turn":"a","round":1,"ply":0,"last_move":null,"result":"*","reason":null,"called_off":{"cause":"decided","by":null},"standings":[{"left_ms":259199674,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false},{"left_ms":259200000,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false}],"as_of":3768}', NULL, NULL, NULL, 'LOegHVhZfVO', NULL);
INSERT INTO public.games VALUES ('LOegHVhZfVO00001', 'halma', 4534107947395950474, '{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":4534107947395950474}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":3563345153663931903}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"days":3},"public":true,"rated":false,"host":4534107947395950474,"competition":"LOegHVhZfVO"}', 1798743716246, 2, 1798743716619, '{"setup":{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":4534107947395950474}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":3563345153663931903}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"days":3},"public":true,"rated":false,"host":4534107947395950474,"competition":"LOegHVhZfVO"},"status":"aborted","version":2,"position":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","turn":"a","round":1,"ply":0,"last_move":null,"result":"*","reason":null,"called_off":{"cause":"voided","by":null},"standings":[{"left_ms":259199626,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false},{"left_ms":259200000,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false}],"as_of":3816}', NULL, NULL, NULL, 'LOegHVhZfVO', NULL);
INSERT INTO public.games VALUES ('C62Wy8u9SSFqxDt3', 'chinese-checkers', 4054976988758604782, '{"rules":"chinese-checkers,players=3","start":"1/2/3/4/bbbb5cccc/bbb6ccc/bb7cc/b8c/9/10/11/12/13/aaaa/aaa/aa/a a 1","seats":[{"colour":"red","occupant":{"person":{"user":4054976988758604782}},"head_start":0},{"colour":"yellow","occupant":{"open":{"invited":null}},"head_start":0},{"colour":"purple","occupant":{"open":{"invited":null}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"days":3},"public":false,"rated":false,"host":4054976988758604782}', 1798743713419, 12, 1798743716818, '{"setup":{"rules":"chinese-checkers,players=3","start":"1/2/3/4/bbbb5cccc/bbb6ccc/bb7cc/b8c/9/10/11/12/13/aaaa/aaa/aa/a a 1","seats":[{"colour":"red","occupant":{"person":{"user":4054976988758604782}},"head_start":0},{"colour":"yellow","occupant":{"person":{"user":3563345153663931903}},"head_start":0},{"colour":"purple","occupant":{"person":{"user":729729889652097729}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"days":3},"public":false,"rated":false,"host":4054976988758604782},"status":"playing","version":12,"position":"1/2/3/4/bbbb5cccc/bbb6ccc/1b7c1/b8c/b7c/10/11/12/4a8/aaaa/aaa/aa/1 b 2","turn":"b","round":2,"ply":4,"last_move":"m1-k3","result":"*","reason":null,"called_off":null,"standings":[{"left_ms":259200000,"given_ms":0,"holiday":null,"progress":0.033,"at_home":9,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false},{"left_ms":259196717,"given_ms":0,"holiday":null,"progress":0.017,"at_home":9,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false},{"left_ms":259200000,"given_ms":0,"holiday":null,"progress":0.017,"at_home":9,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false}],"as_of":4016}', NULL, 259200733, NULL, NULL, 216000733);
INSERT INTO public.games VALUES ('LOegHVhZfVO00002', 'halma', 6301112563781149796, '{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":6301112563781149796}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":4534107947395950474}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"days":3},"public":true,"rated":false,"host":6301112563781149796,"competition":"LOegHVhZfVO"}', 1798743716246, 3, 1798743716915, '{"setup":{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":6301112563781149796}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":4534107947395950474}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"days":3},"public":true,"rated":false,"host":6301112563781149796,"competition":"LOegHVhZfVO"},"status":"over","version":3,"position":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","turn":"a","round":1,"ply":0,"last_move":null,"result":"b","reason":"resigned","called_off":null,"standings":[{"left_ms":345599329,"given_ms":86400000,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":"resigned","team":null,"finished":false,"place":2,"parked":false,"forfeited":true},{"left_ms":345600000,"given_ms":86400000,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null,"team":null,"finished":false,"place":1,"parked":false,"forfeited":false}],"as_of":4113}', NULL, NULL, NULL, 'LOegHVhZfVO', NULL);
INSERT INTO public.games VALUES ('LOegHVhZfVO00003', 'halma', 6301112563781149796, '{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":6301112563781149796}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":3563345153663931903}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"days":3},"public":true,"rated":false,"host":6301112563781149796,"competition":"LOegHVhZfVO"}', 1798743716246, 2, 1798743716915, '{"setup":{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":6301112563781149796}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":3563345153663931903}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"days":3},"public":true,"rated":false,"host":6301112563781149796,"competition":"LOegHVhZfVO"},"status":"over","version":2,"position":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","turn":"a","round":1,"ply":0,"last_move":null,"result":"b","reason":"resigned","called_off":null,"standings":[{"left_ms":259199330,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":"resigned","team":null,"finished":false,"place":2,"parked":false,"forfeited":true},{"left_ms":259200000,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null,"team":null,"finished":false,"place":1,"parked":false,"forfeited":false}],"as_of":4113}', NULL, NULL, NULL, 'LOegHVhZfVO', NULL);
INSERT INTO public.games VALUES ('LOegHVhZfVO00004', 'halma', 3563345153663931903, '{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":3563345153663931903}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":4534107947395950474}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"days":3},"public":true,"rated":false,"host":3563345153663931903,"competition":"LOegHVhZfVO"}', 1798743716246, 1, 1798743716246, '{"setup":{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":3563345153663931903}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":4534107947395950474}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"days":3},"public":true,"rated":false,"host":3563345153663931903,"competition":"LOegHVhZfVO"},"status":"playing","version":1,"position":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","turn":"a","round":1,"ply":0,"last_move":null,"result":"*","reason":null,"called_off":null,"standings":[{"left_ms":259200000,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false},{"left_ms":259200000,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false}],"as_of":3443}', 'playing', 259203443, NULL, 'LOegHVhZfVO', 216003443);
INSERT INTO public.games VALUES ('LOegHVhZfVO00005', 'halma', 4534107947395950474, '{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":4534107947395950474}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":6301112563781149796}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"days":3},"public":true,"rated":false,"host":4534107947395950474,"competition":"LOegHVhZfVO"}', 1798743716247, 2, 1798743716916, '{"setup":{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":4534107947395950474}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":6301112563781149796}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"days":3},"public":true,"rated":false,"host":4534107947395950474,"competition":"LOegHVhZfVO"},"status":"over","version":2,"position":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","turn":"a","round":1,"ply":0,"last_move":null,"result":"a","reason":"resigned","called_off":null,"standings":[{"left_ms":259199330,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null,"team":null,"finished":false,"place":1,"parked":false,"forfeited":false},{"left_ms":259200000,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":"resigned","team":null,"finished":false,"place":2,"parked":false,"forfeited":true}],"as_of":4113}', NULL, NULL, NULL, 'LOegHVhZfVO', NULL);
INSERT INTO public.games VALUES ('y6ADk07bPD500001', 'halma', 3563345153663931903, '{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":3563345153663931903}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":6301112563781149796}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"days":3},"public":true,"rated":false,"host":3563345153663931903,"competition":"y6ADk07bPD5"}', 1798743716422, 2, 1798743716915, '{"setup":{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":3563345153663931903}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":6301112563781149796}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"days":3},"public":true,"rated":false,"host":3563345153663931903,"competition":"y6ADk07bPD5"},"status":"over","version":2,"position":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","turn":"a","round":1,"ply":0,"last_move":null,"result":"a","reason":"resigned","called_off":null,"standings":[{"left_ms":259199506,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null,"team":null,"finished":false,"place":1,"parked":false,"forfeited":false},{"left_ms":259200000,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":"resigned","team":null,"finished":false,"place":2,"parked":false,"forfeited":true}],"as_of":4113}', NULL, NULL, NULL, 'y6ADk07bPD5', NULL);
INSERT INTO public.games VALUES ('ovfjCkSjNbr00000', 'halma', 3563345153663931903, '{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":3563345153663931903}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":4534107947395950474}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"days":3},"public":true,"rated":false,"host":3563345153663931903,"competition":"ovfjCkSjNbr"}', 1798743716684, 1, 1798743716684, '{"setup":{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":3563345153663931903}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":4534107947395950474}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"days":3},"public":true,"rated":false,"host":3563345153663931903,"competition":"ovfjCkSjNbr"},"status":"playing","version":1,"position":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","turn":"a","round":1,"ply":0,"last_move":null,"result":"*","reason":null,"called_off":null,"standings":[{"left_ms":259200000,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false},{"left_ms":259200000,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false}],"as_of":3881}', 'playing', 259203881, NULL, 'ovfjCkSjNbr', 216003881);
INSERT INTO public.games VALUES ('y6ADk07bPD500000', 'halma', 6301112563781149796, '{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":6301112563781149796}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":3563345153663931903}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"days":3},"public":true,"rated":false,"host":6301112563781149796,"competition":"y6ADk07bPD5"}', 1798743716421, 2, 1798743716916, '{"setup":{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":6301112563781149796}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":3563345153663931903}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"days":3},"public":true,"rated":false,"host":6301112563781149796,"competition":"y6ADk07bPD5"},"status":"over","version":2,"position":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","turn":"a","round":1,"ply":0,"last_move":null,"result":"b","reason":"resigned","called_off":null,"standings":[{"left_ms":259199506,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":"resigned","team":null,"finished":false,"place":2,"parked":false,"forfeited":true},{"left_ms":259200000,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null,"team":null,"finished":false,"place":1,"parked":false,"forfeited":false}],"as_of":4113}', NULL, NULL, NULL, 'y6ADk07bPD5', NULL);
INSERT INTO public.games VALUES ('y6ADk07bPD500002', 'halma', 4534107947395950474, '{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":4534107947395950474}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":3563345153663931903}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"days":3},"public":true,"rated":false,"host":4534107947395950474,"competition":"y6ADk07bPD5"}', 1798743717111, 1, 1798743717111, '{"setup":{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":4534107947395950474}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":3563345153663931903}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"days":3},"public":true,"rated":false,"host":4534107947395950474,"competition":"y6ADk07bPD5"},"status":"playing","version":1,"position":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","turn":"a","round":1,"ply":0,"last_move":null,"result":"*","reason":null,"called_off":null,"standings":[{"left_ms":259200000,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false},{"left_ms":259200000,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false}],"as_of":4309}', 'playing', 259204309, NULL, 'y6ADk07bPD5', 216004309);
INSERT INTO public.games VALUES ('WTfSFSnmJIWWKUdb', 'halma', 4054976988758604782, '{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":4054976988758604782}},"head_start":0},{"colour":"blue","occupant":{"open":{"invited":null}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"bank":{"days":7,"increment_hours":12}},"public":false,"rated":false,"host":4054976988758604782}', 1798743716708, 6, 1798743716818, '{"setup":{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":4054976988758604782}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":4534107947395950474}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"bank":{"days":7,"increment_hours":12}},"public":false,"rated":false,"host":4054976988758604782},"status":"playing","version":6,"position":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/4aa1aaa b 1","turn":"b","round":1,"ply":1,"last_move":"g1-e1","result":"*","reason":null,"called_off":null,"standings":[{"left_ms":647999976,"given_ms":0,"holiday":null,"progress":0.011,"at_home":14,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false},{"left_ms":691199929,"given_ms":86400000,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false}],"as_of":4015}', NULL, 691203944, NULL, NULL, 648003944);
INSERT INTO public.games VALUES ('01bNSZtLn3XK09jF', 'halma', 4054976988758604782, '{"rules":"halma","start":"aaaaa5/aaaa6/aaa7/1aa7/a9/9b/7bb1/7bbb/6bbbb/5bbbbb a 44","seats":[{"colour":"red","occupant":{"person":{"user":4054976988758604782}},"head_start":0},{"colour":"blue","occupant":{"computer":{"level":2,"strength":23,"matched":false}},"head_start":0}],"whole_teams":false,"order":"given","clock":null,"public":false,"rated":false,"host":4054976988758604782}', 1798230304689, 2, 1798230305144, '{"setup":{"rules":"halma","start":"aaaaa5/aaaa6/aaa7/1aa7/a9/9b/7bb1/7bbb/6bbbb/5bbbbb a 44","seats":[{"colour":"red","occupant":{"person":{"user":4054976988758604782}},"head_start":0},{"colour":"blue","occupant":{"computer":{"level":2,"strength":23,"matched":false}},"head_start":0}],"whole_teams":false,"order":"given","clock":null,"public":false,"rated":false,"host":4054976988758604782},"status":"over","version":2,"position":"aaaaa5/aaaa6/aaa7/aa8/a9/9b/7bb1/7bbb/6bbbb/5bbbbb b 44","turn":"b","round":44,"ply":1,"last_move":"c7-a7","result":"a","reason":"arrived","called_off":null,"standings":[{"left_ms":null,"given_ms":0,"holiday":null,"progress":1.0,"at_home":0,"in_goal":15,"out":null,"team":null,"finished":false,"place":1,"parked":false,"forfeited":false},{"left_ms":null,"given_ms":0,"holiday":null,"progress":0.989,"at_home":0,"in_goal":14,"out":null,"team":null,"finished":false,"place":2,"parked":false,"forfeited":false}],"as_of":455}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('y6ADk07bPD500003', 'halma', 3563345153663931903, '{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":3563345153663931903}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":4534107947395950474}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"days":3},"public":true,"rated":false,"host":3563345153663931903,"competition":"y6ADk07bPD5"}', 1798743717112, 1, 1798743717112, '{"setup":{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":3563345153663931903}},"head_start":0},{"colour":"blue","occupant":{"person":{"user":4534107947395950474}},"head_start":0}],"whole_teams":false,"order":"given","clock":{"days":3},"public":true,"rated":false,"host":3563345153663931903,"competition":"y6ADk07bPD5"},"status":"playing","version":1,"position":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","turn":"a","round":1,"ply":0,"last_move":null,"result":"*","reason":null,"called_off":null,"standings":[{"left_ms":259200000,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false},{"left_ms":259200000,"given_ms":0,"holiday":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null,"team":null,"finished":false,"place":null,"parked":false,"forfeited":false}],"as_of":4309}', 'playing', 259204309, NULL, 'y6ADk07bPD5', 216004309);
INSERT INTO public.hinted_games VALUES ('z2S5NpIDio7aXh44');
INSERT INTO public.holidays VALUES (2, 4054976988758604782, 2026, 1, 3963, 4008, 1798743716769);
INSERT INTO public.members VALUES ('QGGEqh7Vgeduwrsi', 3563345153663931903, 1, 1, 1841913562458806);
INSERT INTO public.members VALUES ('QGGEqh7Vgeduwrsi', 4054976988758604782, 1, 1, 1841913562458806);
INSERT INTO public.members VALUES ('hpi6IlnVVhfPfR8S', 3563345153663931903, 0, 0, 1841913562502575);
INSERT INTO public.members VALUES ('hpi6IlnVVhfPfR8S', 4054976988758604782, 0, 0, 1841913562502575);
INSERT INTO public.members VALUES ('C62Wy8u9SSFqxDt3', 729729889652097729, 0, 0, 1841913562613741);
INSERT INTO public.members VALUES ('C62Wy8u9SSFqxDt3', 3563345153663931903, 0, 0, 1841913562613741);
INSERT INTO public.members VALUES ('C62Wy8u9SSFqxDt3', 4054976988758604782, 0, 0, 1841913562613741);
INSERT INTO public.members VALUES ('fu0lrMHYMzZdJZVz', 3563345153663931903, 1, 0, 1841913562890039);
INSERT INTO public.members VALUES ('fu0lrMHYMzZdJZVz', 4054976988758604782, 1, 0, 1841913562890039);
INSERT INTO public.members VALUES ('oVtk4ueMTNyX7ptK', 4054976988758604782, 0, 0, 1841913562928481);
INSERT INTO public.members VALUES ('ZfZnk4crAtoJTU3S', 3563345153663931903, 0, 0, 1841913562951007);
INSERT INTO public.members VALUES ('ZfZnk4crAtoJTU3S', 4054976988758604782, 0, 0, 1841913562951007);
INSERT INTO public.members VALUES ('Fac7earrATyJxYZB', 4054976988758604782, 1, 0, 1841913562998430);
INSERT INTO public.members VALUES ('Dgy2y4EX7uvmK188', 3563345153663931903, 1, 1, 1841913563065849);
INSERT INTO public.members VALUES ('Dgy2y4EX7uvmK188', 4054976988758604782, 1, 1, 1841913563065849);
INSERT INTO public.members VALUES ('Ira96Xwy4Jqj449i', 3563345153663931903, 1, 0, 1841913563149965);
INSERT INTO public.members VALUES ('Ira96Xwy4Jqj449i', 4054976988758604782, 1, 0, 1841913563149965);
INSERT INTO public.members VALUES ('MFruPfdcLofSKFKW', 3563345153663931903, 0, 0, 1841913563251160);
INSERT INTO public.members VALUES ('MFruPfdcLofSKFKW', 4054976988758604782, 0, 0, 1841913563251160);
INSERT INTO public.members VALUES ('fY0ydGnoEAlzWW3i', 4054976988758604782, 1, 0, 1841913563406254);
INSERT INTO public.members VALUES ('z2S5NpIDio7aXh44', 3563345153663931903, 0, 0, 1841913564595059);
INSERT INTO public.members VALUES ('LOegHVhZfVO00004', 3563345153663931903, 0, 0, 1841913565435926);
INSERT INTO public.members VALUES ('LOegHVhZfVO00004', 4534107947395950474, 0, 0, 1841913565435926);
INSERT INTO public.members VALUES ('LOegHVhZfVO00000', 3563345153663931903, 1, 0, 1841913565767717);
INSERT INTO public.members VALUES ('LOegHVhZfVO00000', 6301112563781149796, 1, 0, 1841913565767717);
INSERT INTO public.members VALUES ('LOegHVhZfVO00001', 3563345153663931903, 1, 0, 1841913565818210);
INSERT INTO public.members VALUES ('LOegHVhZfVO00001', 4534107947395950474, 1, 0, 1841913565818210);
INSERT INTO public.members VALUES ('ovfjCkSjNbr00000', 3563345153663931903, 0, 0, 1841913565885252);
INSERT INTO public.members VALUES ('ovfjCkSjNbr00000', 4534107947395950474, 0, 0, 1841913565885252);
INSERT INTO public.members VALUES ('WTfSFSnmJIWWKUdb', 4054976988758604782, 0, 0, 1841913565925209);
INSERT INTO public.members VALUES ('WTfSFSnmJIWWKUdb', 4534107947395950474, 0, 0, 1841913565925209);
INSERT INTO public.members VALUES ('LOegHVhZfVO00002', 4534107947395950474, 1, 1, 1841913566121775);
INSERT INTO public.members VALUES ('LOegHVhZfVO00002', 6301112563781149796, 1, 1, 1841913566121775);
INSERT INTO public.members VALUES ('y6ADk07bPD500001', 3563345153663931903, 1, 1, 1841913566121674);
INSERT INTO public.members VALUES ('y6ADk07bPD500001', 6301112563781149796, 1, 1, 1841913566121674);
INSERT INTO public.members VALUES ('LOegHVhZfVO00003', 3563345153663931903, 1, 1, 1841913566121189);
INSERT INTO public.members VALUES ('LOegHVhZfVO00003', 6301112563781149796, 1, 1, 1841913566121189);
INSERT INTO public.members VALUES ('LOegHVhZfVO00005', 4534107947395950474, 1, 1, 1841913566122564);
INSERT INTO public.members VALUES ('LOegHVhZfVO00005', 6301112563781149796, 1, 1, 1841913566122564);
INSERT INTO public.members VALUES ('y6ADk07bPD500000', 3563345153663931903, 1, 1, 1841913566122126);
INSERT INTO public.members VALUES ('y6ADk07bPD500000', 6301112563781149796, 1, 1, 1841913566122126);
INSERT INTO public.members VALUES ('y6ADk07bPD500002', 3563345153663931903, 0, 0, 1841913566321870);
INSERT INTO public.members VALUES ('y6ADk07bPD500002', 4534107947395950474, 0, 0, 1841913566321870);
INSERT INTO public.members VALUES ('y6ADk07bPD500003', 3563345153663931903, 0, 0, 1841913566322846);
INSERT INTO public.members VALUES ('y6ADk07bPD500003', 4534107947395950474, 0, 0, 1841913566322846);
INSERT INTO public.members VALUES ('01bNSZtLn3XK09jF', 4054976988758604782, 1, 0, 1841387832468071);
INSERT INTO public.muted_notices VALUES (4054976988758604782, 'mail', 'turn');
INSERT INTO public.notices VALUES (3563345153663931903, 'QGGEqh7Vgeduwrsi', '{"type":"result","game":"QGGEqh7Vgeduwrsi","result":"a"}', 1798743713401, 1, 0);
INSERT INTO public.notices VALUES (3563345153663931903, 'hpi6IlnVVhfPfR8S', '{"type":"challenge","game":"hpi6IlnVVhfPfR8S"}', 1798743713401, 1, 0);
INSERT INTO public.notices VALUES (4054976988758604782, 'QGGEqh7Vgeduwrsi', '{"type":"result","game":"QGGEqh7Vgeduwrsi","result":"a"}', 1798743713403, 1, 0);
INSERT INTO public.notices VALUES (3563345153663931903, 'C62Wy8u9SSFqxDt3', '{"type":"turn","game":"C62Wy8u9SSFqxDt3","ply":4}', 1798743713939, 2, 0);
INSERT INTO public.notices VALUES (3563345153663931903, 'fu0lrMHYMzZdJZVz', '{"type":"result","game":"fu0lrMHYMzZdJZVz","result":"draw"}', 1798743713950, 2, 0);
INSERT INTO public.notices VALUES (4054976988758604782, 'ZfZnk4crAtoJTU3S', '{"type":"challenge","game":"ZfZnk4crAtoJTU3S"}', 1798743713951, 2, 0);
INSERT INTO public.notices VALUES (4054976988758604782, 'fu0lrMHYMzZdJZVz', '{"type":"result","game":"fu0lrMHYMzZdJZVz","result":"draw"}', 1798743713951, 2, 0);
INSERT INTO public.notices VALUES (3563345153663931903, 'Dgy2y4EX7uvmK188', '{"type":"result","game":"Dgy2y4EX7uvmK188","result":"a"}', 1798743714222, 3, 0);
INSERT INTO public.notices VALUES (4054976988758604782, 'Dgy2y4EX7uvmK188', '{"type":"result","game":"Dgy2y4EX7uvmK188","result":"a"}', 1798743714223, 3, 0);
INSERT INTO public.notices VALUES (4054976988758604782, 'Ira96Xwy4Jqj449i', '{"type":"result","game":"Ira96Xwy4Jqj449i","result":"*"}', 1798743714224, 3, 0);
INSERT INTO public.notices VALUES (3563345153663931903, 'LOegHVhZfVO00004', '{"type":"turn","game":"LOegHVhZfVO00004","ply":0}', 1798743716273, 4, 0);
INSERT INTO public.notices VALUES (6301112563781149796, 'y6ADk07bPD5', '{"type":"round","competition":"y6ADk07bPD5","name":"Winter knockout","round":1}', 1798743716408, 2, 0);
INSERT INTO public.notices VALUES (3563345153663931903, 'LOegHVhZfVO', '{"type":"organised","competition":"LOegHVhZfVO","name":"Winter league","deed":"ruled","version":10}', 1798743716609, 6, 0);
INSERT INTO public.notices VALUES (3563345153663931903, 'LOegHVhZfVO00000', '{"type":"result","game":"LOegHVhZfVO00000","result":"*"}', 1798743716800, 6, 0);
INSERT INTO public.notices VALUES (3563345153663931903, 'LOegHVhZfVO00001', '{"type":"result","game":"LOegHVhZfVO00001","result":"*"}', 1798743716801, 6, 0);
INSERT INTO public.notices VALUES (3563345153663931903, 'ovfjCkSjNbr00000', '{"type":"turn","game":"ovfjCkSjNbr00000","ply":0}', 1798743716801, 6, 0);
INSERT INTO public.notices VALUES (4534107947395950474, 'LOegHVhZfVO', '{"type":"organised","competition":"LOegHVhZfVO","name":"Winter league","deed":"ruled","version":10}', 1798743716609, 2, 0);
INSERT INTO public.notices VALUES (4534107947395950474, 'LOegHVhZfVO00001', '{"type":"result","game":"LOegHVhZfVO00001","result":"*"}', 1798743716801, 2, 0);
INSERT INTO public.notices VALUES (4534107947395950474, 'WTfSFSnmJIWWKUdb', '{"type":"turn","game":"WTfSFSnmJIWWKUdb","ply":1}', 1798743716801, 2, 0);
INSERT INTO public.notices VALUES (6301112563781149796, 'LOegHVhZfVO', '{"type":"organised","competition":"LOegHVhZfVO","name":"Winter league","deed":"ruled","version":8}', 1798743716557, 3, 0);
INSERT INTO public.notices VALUES (6301112563781149796, 'LOegHVhZfVO00000', '{"type":"result","game":"LOegHVhZfVO00000","result":"*"}', 1798743716802, 3, 0);
INSERT INTO public.notices VALUES (3563345153663931903, 'LOegHVhZfVO00003', '{"type":"result","game":"LOegHVhZfVO00003","result":"b"}', 1798743717071, 7, 0);
INSERT INTO public.notices VALUES (3563345153663931903, 'y6ADk07bPD500000', '{"type":"result","game":"y6ADk07bPD500000","result":"b"}', 1798743717072, 7, 0);
INSERT INTO public.notices VALUES (3563345153663931903, 'y6ADk07bPD500001', '{"type":"result","game":"y6ADk07bPD500001","result":"a"}', 1798743717072, 7, 0);
INSERT INTO public.notices VALUES (3563345153663931903, 'y6ADk07bPD5', '{"type":"round","competition":"y6ADk07bPD5","name":"Winter knockout","round":2}', 1798743717075, 7, 0);
INSERT INTO public.notices VALUES (4534107947395950474, 'LOegHVhZfVO00002', '{"type":"result","game":"LOegHVhZfVO00002","result":"b"}', 1798743717073, 3, 0);
INSERT INTO public.notices VALUES (4534107947395950474, 'LOegHVhZfVO00005', '{"type":"result","game":"LOegHVhZfVO00005","result":"a"}', 1798743717074, 3, 0);
INSERT INTO public.notices VALUES (4534107947395950474, 'y6ADk07bPD5', '{"type":"round","competition":"y6ADk07bPD5","name":"Winter knockout","round":2}', 1798743717083, 3, 0);
INSERT INTO public.notices VALUES (6301112563781149796, 'LOegHVhZfVO00002', '{"type":"result","game":"LOegHVhZfVO00002","result":"b"}', 1798743717074, 4, 0);
INSERT INTO public.notices VALUES (6301112563781149796, 'LOegHVhZfVO00003', '{"type":"result","game":"LOegHVhZfVO00003","result":"b"}', 1798743717075, 4, 0);
INSERT INTO public.notices VALUES (6301112563781149796, 'LOegHVhZfVO00005', '{"type":"result","game":"LOegHVhZfVO00005","result":"a"}', 1798743717075, 4, 0);
INSERT INTO public.notices VALUES (6301112563781149796, 'y6ADk07bPD500000', '{"type":"result","game":"y6ADk07bPD500000","result":"b"}', 1798743717082, 4, 0);
INSERT INTO public.notices VALUES (6301112563781149796, 'y6ADk07bPD500001', '{"type":"result","game":"y6ADk07bPD500001","result":"a"}', 1798743717083, 4, 0);
INSERT INTO public.notices VALUES (3563345153663931903, 'y6ADk07bPD500003', '{"type":"turn","game":"y6ADk07bPD500003","ply":0}', 1798743717368, 8, 0);
INSERT INTO public.notices VALUES (4534107947395950474, 'y6ADk07bPD500002', '{"type":"turn","game":"y6ADk07bPD500002","ply":0}', 1798743717369, 4, 0);
INSERT INTO public.openings VALUES (0, -4144689162937233223, 0, 1, 'a7-a5', 1, 0, 'QGGEqh7Vgeduwrsi', 1798743713338);
INSERT INTO public.openings VALUES (0, -4004533458205428451, 0, 1, 'g1-e1', 1, 60, 'QGGEqh7Vgeduwrsi', 1798743713338);
INSERT INTO public.openings VALUES (3563345153663931903, -4144689162937233223, 1, 1, 'a7-a5', 1, 0, 'QGGEqh7Vgeduwrsi', 1798743713338);
INSERT INTO public.openings VALUES (3563345153663931903, -4004533458205428451, 1, 1, 'g1-e1', 1, 60, 'QGGEqh7Vgeduwrsi', 1798743713338);
INSERT INTO public.openings VALUES (4054976988758604782, -4144689162937233223, 0, 1, 'a7-a5', 1, 0, 'QGGEqh7Vgeduwrsi', 1798743713338);
INSERT INTO public.openings VALUES (4054976988758604782, -4004533458205428451, 0, 1, 'g1-e1', 1, 60, 'QGGEqh7Vgeduwrsi', 1798743713338);
INSERT INTO public.openings VALUES (3563345153663931903, 4864498990191796263, 1, 0, 'd8-d7', 1, 30, 'fu0lrMHYMzZdJZVz', 1798743713759);
INSERT INTO public.openings VALUES (3563345153663931903, 7789764600510596414, 1, 0, 'e1-d1', 1, 30, 'fu0lrMHYMzZdJZVz', 1798743713759);
INSERT INTO public.openings VALUES (4054976988758604782, 4864498990191796263, 0, 0, 'd8-d7', 1, 30, 'fu0lrMHYMzZdJZVz', 1798743713759);
INSERT INTO public.openings VALUES (4054976988758604782, 7789764600510596414, 0, 0, 'e1-d1', 1, 30, 'fu0lrMHYMzZdJZVz', 1798743713759);
INSERT INTO public.openings VALUES (4054976988758604782, -3716617810654725061, 0, 0, 'g3-g1', 1, 60, 'fY0ydGnoEAlzWW3i', 1798743714263);
INSERT INTO public.openings VALUES (4054976988758604782, 6976674376044404364, 0, 0, 'c7-d6', 1, 0, 'fY0ydGnoEAlzWW3i', 1798743714263);
INSERT INTO public.openings VALUES (4054976988758604782, 6976674376044404364, 0, 0, 'c7-a7', 1, 60, '01bNSZtLn3XK09jF', 1798230305144);
INSERT INTO public.pulse VALUES (1, '0fUD20', 6640, 1798743719442, 0, NULL);
INSERT INTO public.push_key VALUES (1, 'MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgq_SgWKEp_yxdMv8L1DEjaDsfHwpzU4PFj2HWlM111qWhRANCAATTtwVBJ_VqHefFrLmOzFl4JvwdXEVQUDGk7TUBQySTuPTxVpF11j4OQWlwB4UOTLqqjof7WA0P4rJhY-19DHoJ');
INSERT INTO public.puzzle_standings VALUES (3563345153663931903, 0, 0, 0, 0, 0);
INSERT INTO public.puzzle_standings VALUES (4054976988758604782, 0, 0, 0, 0, 0);
INSERT INTO public.puzzle_states VALUES (3563345153663931903, 'e4f404e9', 'shown');
INSERT INTO public.puzzle_states VALUES (4054976988758604782, 'e4f404e9', 'shown');
INSERT INTO public.rating_history VALUES (4054976988758604782, 'halma', 1, 1658.113883008419, 1798743713338);
INSERT INTO public.rating_history VALUES (3563345153663931903, 'halma', 1, 1341.886116991581, 1798743713338);
INSERT INTO public.rating_history VALUES (4054976988758604782, 'chinese-checkers', 1, 1658.113883008419, 1798743713931);
INSERT INTO public.rating_history VALUES (3563345153663931903, 'chinese-checkers', 1, 1341.886116991581, 1798743713931);
INSERT INTO public.ratings VALUES (4054976988758604782, 'halma', 1658.113883008419, 483.9303789794128, 1);
INSERT INTO public.ratings VALUES (3563345153663931903, 'halma', 1341.886116991581, 483.9303789794128, 1);
INSERT INTO public.ratings VALUES (4054976988758604782, 'chinese-checkers', 1658.113883008419, 483.9303789794128, 1);
INSERT INTO public.ratings VALUES (3563345153663931903, 'chinese-checkers', 1341.886116991581, 483.9303789794128, 1);
INSERT INTO public.reports VALUES (4, 4534107947395950474, 6301112563781149796, NULL, NULL, 'Rude.', 1798743716866, 1);
INSERT INTO public.reviews VALUES ('23a34a1da247bf62cdc4300e', '[Rules "halma"]
[Position "aaaaa5/aaaa6/aaa7/1aa7/a9/9b/7bb1/7bbb/6bbbb/5bbbbb a 44"]
[Result "b"]
[Reason "arrived"]

44. c7-d6 h4-j4
', '{"id":"23a34a1da247bf62cdc4300e","rules":"halma","positions":[{"position":"aaaaa5/aaaa6/aaa7/1aa7/a9/9b/7bb1/7bbb/6bbbb/5bbbbb a 44","progress":[0.989,0.989]},{"position":"aaaaa5/aaaa6/aaa7/1a8/a2a6/9b/7bb1/7bbb/6bbbb/5bbbbb b 44","progress":[0.979,0.989]},{"position":"aaaaa5/aaaa6/aaa7/1a8/a2a6/9b/8bb/7bbb/6bbbb/5bbbbb a 45","progress":[0.979,1.0]}],"moves":[{"ply":0,"index":0,"player":"a","round":44,"move":"c7-d6","best":"c7-a7","line":["c7-a7"],"loss":1.0,"verdict":"blunder","chance":0.0,"open_place":1,"reasons":[{"kind":"missed-win","text":"","cells":["c7","a7"],"fact":{"code":"missed-win","best":"c7-a7"},"line":["c7-a7"],"positions":["aaaaa5/aaaa6/aaa7/aa8/a9/9b/7bb1/7bbb/6bbbb/5bbbbb b 44"]}]},{"ply":1,"index":1,"player":"b","round":44,"move":"h4-j4","best":"h4-j4","line":["h4-j4"],"loss":0.0,"verdict":"best","chance":1.0,"open_place":1,"reasons":[]}],"players":[{"player":"a","accuracy":1.8,"inaccuracies":0,"mistakes":0,"blunders":1,"turning_points":[0],"lessons":[{"kind":"missed-win","count":1,"ply":0}],"faults":{"missed-win":1},"phases":[{"phase":"race","moves":1,"accuracy":1.8}],"opening":null,"score":0.0},{"player":"b","accuracy":100.0,"inaccuracies":0,"mistakes":0,"blunders":0,"turning_points":[],"lessons":[],"faults":{},"phases":[{"phase":"race","moves":1,"accuracy":100.0}],"opening":null,"score":1.0}],"turning_points":[0]}', 1798743714283, 1798743714283);
INSERT INTO public.seats VALUES ('QGGEqh7Vgeduwrsi', 0, 4054976988758604782, NULL, 0, 1500, 1658.113883008419, NULL);
INSERT INTO public.seats VALUES ('QGGEqh7Vgeduwrsi', 1, 3563345153663931903, NULL, 0, 1500, 1341.886116991581, NULL);
INSERT INTO public.seats VALUES ('hpi6IlnVVhfPfR8S', 0, 3563345153663931903, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('hpi6IlnVVhfPfR8S', 1, 4054976988758604782, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('C62Wy8u9SSFqxDt3', 0, 4054976988758604782, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('C62Wy8u9SSFqxDt3', 2, 729729889652097729, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('C62Wy8u9SSFqxDt3', 1, 3563345153663931903, 'Zoë', 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('fu0lrMHYMzZdJZVz', 0, 4054976988758604782, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('fu0lrMHYMzZdJZVz', 1, 3563345153663931903, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('YmR3sZ7RV3qGOEms', 0, 4054976988758604782, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('YmR3sZ7RV3qGOEms', 1, NULL, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('oVtk4ueMTNyX7ptK', 0, 4054976988758604782, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('oVtk4ueMTNyX7ptK', 1, NULL, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('ZfZnk4crAtoJTU3S', 0, 3563345153663931903, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('ZfZnk4crAtoJTU3S', 1, 4054976988758604782, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('Fac7earrATyJxYZB', 0, 4054976988758604782, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('Fac7earrATyJxYZB', 1, NULL, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('Fac7earrATyJxYZB', 2, 4054976988758604782, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('Fac7earrATyJxYZB', 3, NULL, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('Dgy2y4EX7uvmK188', 0, 4054976988758604782, NULL, 0, 1500, 1658.113883008419, NULL);
INSERT INTO public.seats VALUES ('Dgy2y4EX7uvmK188', 2, 4054976988758604782, NULL, 0, 1500, 1658.113883008419, NULL);
INSERT INTO public.seats VALUES ('Dgy2y4EX7uvmK188', 1, 3563345153663931903, NULL, 0, 1500, 1341.886116991581, NULL);
INSERT INTO public.seats VALUES ('Dgy2y4EX7uvmK188', 3, 3563345153663931903, NULL, 0, 1500, 1341.886116991581, NULL);
INSERT INTO public.seats VALUES ('Ira96Xwy4Jqj449i', 0, 4054976988758604782, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('Ira96Xwy4Jqj449i', 1, 3563345153663931903, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('MFruPfdcLofSKFKW', 0, 3563345153663931903, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('MFruPfdcLofSKFKW', 2, 4054976988758604782, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('MFruPfdcLofSKFKW', 1, 1323663343494519773, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('fY0ydGnoEAlzWW3i', 0, 4054976988758604782, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('fY0ydGnoEAlzWW3i', 1, 4054976988758604782, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('z2S5NpIDio7aXh44', 0, 3563345153663931903, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('LOegHVhZfVO00000', 0, 3563345153663931903, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('LOegHVhZfVO00000', 1, 6301112563781149796, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('LOegHVhZfVO00001', 0, 4534107947395950474, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('LOegHVhZfVO00001', 1, 3563345153663931903, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('LOegHVhZfVO00002', 0, 6301112563781149796, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('LOegHVhZfVO00002', 1, 4534107947395950474, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('LOegHVhZfVO00003', 0, 6301112563781149796, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('LOegHVhZfVO00003', 1, 3563345153663931903, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('LOegHVhZfVO00004', 0, 3563345153663931903, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('LOegHVhZfVO00004', 1, 4534107947395950474, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('LOegHVhZfVO00005', 0, 4534107947395950474, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('LOegHVhZfVO00005', 1, 6301112563781149796, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('y6ADk07bPD500000', 0, 6301112563781149796, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('y6ADk07bPD500000', 1, 3563345153663931903, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('y6ADk07bPD500001', 0, 3563345153663931903, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('y6ADk07bPD500001', 1, 6301112563781149796, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('ovfjCkSjNbr00000', 0, 3563345153663931903, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('ovfjCkSjNbr00000', 1, 4534107947395950474, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('WTfSFSnmJIWWKUdb', 0, 4054976988758604782, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('WTfSFSnmJIWWKUdb', 1, 4534107947395950474, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('y6ADk07bPD500002', 0, 4534107947395950474, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('y6ADk07bPD500002', 1, 3563345153663931903, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('y6ADk07bPD500003', 0, 3563345153663931903, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('y6ADk07bPD500003', 1, 4534107947395950474, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('01bNSZtLn3XK09jF', 0, 4054976988758604782, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.seats VALUES ('01bNSZtLn3XK09jF', 1, NULL, NULL, 0, NULL, NULL, NULL);
INSERT INTO public.sessions VALUES ('6+4XbfsghW+Xs96tNzhP2CgqkmN160qikPSWZ+PweQo=', 4054976988758604782, 1798743713098, 1798743713098);
INSERT INTO public.sessions VALUES ('uUUayZBlNkmeEgfQ+PMvJDG7a9og1xVZJRgzJuoWW14=', 3563345153663931903, 1798743713127, 1798743713127);
INSERT INTO public.sessions VALUES ('W0ZMMsjdv1fqQ+8x7uBsM9P+70RlVmIpA+byYz9phnQ=', 729729889652097729, 1798743713163, 1798743713163);
INSERT INTO public.sessions VALUES ('QM5ZsvVw6UIxJFsfShVKqmP29bngIRtpCDO1MauvjpU=', 719171850653755903, 1798743713415, 1798743713415);
INSERT INTO public.sessions VALUES ('duxKbYjG5bigquJuy09Og10aMWY1YRRIvKhbOhXwOc0=', 3563345153663931903, 1798743713592, 1798743713592);
INSERT INTO public.sessions VALUES ('UZLxNDJx5AzlaEQlIx7MGbuwdk6U5o+Fi7GwukY/GPM=', 4054976988758604782, 1798743715936, 1798743715936);
INSERT INTO public.sessions VALUES ('HVaKHompC1dQnKoBf3uCXiSrXqY3oOwFOwfMdZ5XPUk=', 3563345153663931903, 1798743715971, 1798743715971);
INSERT INTO public.sessions VALUES ('cDDXy5M5Xjz7gbwxWs5msKeF/SUJv7T84gSNP8iKqnM=', 4534107947395950474, 1798743716012, 1798743716012);
INSERT INTO public.sessions VALUES ('dHUyzPSyIbjMFREPEm6Wd7naVDptCPiiWRsUFFWgFLA=', 2722444455602591493, 1798743717091, 1798743717091);
INSERT INTO public.sessions VALUES ('YNUT+ogaX41f+KlhOYm+NLrJr6jAN3vyegmchRTPbWw=', 4054976988758604782, 1798743719172, 1798743719172);
INSERT INTO public.users VALUES (729729889652097729, 'bot', 'bot', '$argon2id$v=19$m=19456,t=2,p=1$KV1cz6eATqPznT1maHd8FA$iEApwYvvmkUJbyuh24C4MBTCTctdfzdv8uvrgQoXmv0', 0, 1798743713162, 1, 0, 0, NULL, NULL, 'bot');
INSERT INTO public.users VALUES (719171850653755903, 'Guest 8710', NULL, NULL, 0, 1798743713415, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.users VALUES (1323663343494519773, 'Deleted player', NULL, NULL, 0, 1798743714066, 0, 1, 0, NULL, NULL, NULL);
INSERT INTO public.users VALUES (6301112563781149796, 'pest', 'pest', '$argon2id$v=19$m=19456,t=2,p=1$JSdc42OXoLRvY/+xd4WJig$WFThgLyWgbB6e0JR3Rak4Ni0NI/MnFpueo9WAoe1vgs', 1, 1798743716050, 0, 0, 4, NULL, NULL, 'pest');
INSERT INTO public.users VALUES (2722444455602591493, 'Jürgen', 'jürgen', '$argon2id$v=19$m=19456,t=2,p=1$0/fMDl2lv24l6hMQKVIwZw$qVc+PbwB3KFAx0dnygl075sLDB3JQrbfQM19hkp2MoM', 0, 1798743717090, 0, 0, 0, 'de', NULL, 'jürgen');
INSERT INTO public.users VALUES (3563345153663931903, 'ben', 'ben', '$argon2id$v=19$m=19456,t=2,p=1$5HXEBQNUmj27PhRGjIGiKQ$DRbzDbI9eSBYDVDBuz7R9ENfhd0a0P/gL7LW1erls6k', 0, 1798743713127, 0, 0, 8, NULL, NULL, 'ben');
INSERT INTO public.users VALUES (4534107947395950474, 'cat', 'cat', '$argon2id$v=19$m=19456,t=2,p=1$LrezBLCZBF3eEqXBy+7GMQ$tMl+GPMROg40sW56CH2wtjxZ6Q/PYZ0AtzpEUC4R3xs', 0, 1798743716010, 0, 0, 4, NULL, NULL, 'cat');
INSERT INTO public.users VALUES (4054976988758604782, 'ann', 'ann', '$argon2id$v=19$m=19456,t=2,p=1$xuZQp4Y2ju6GEToYAp9rMQ$AHvTIOEoXa5hmMdGO5qD3kUzWoLVGWPyTV6W0FhwrBE', 0, 1798743713097, 0, 0, 3, NULL, NULL, 'ann');
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.admin_log
    ADD CONSTRAINT admin_log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.admins
    ADD CONSTRAINT admins_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.analyses
    ADD CONSTRAINT analyses_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_user_id_blocked_id_key UNIQUE (user_id, blocked_id);
ALTER TABLE ONLY public.certificates
    ADD CONSTRAINT certificates_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.chat
    ADD CONSTRAINT chat_pkey PRIMARY KEY (game_id, id);
ALTER TABLE ONLY public.club_invitations
    ADD CONSTRAINT club_invitations_code_hash_key UNIQUE (code_hash);
ALTER TABLE ONLY public.club_invitations
    ADD CONSTRAINT club_invitations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.club
    ADD CONSTRAINT club_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.competition_events
    ADD CONSTRAINT competition_events_pkey PRIMARY KEY (competition_id, seq);
ALTER TABLE ONLY public.competitions
    ADD CONSTRAINT competitions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.crossings
    ADD CONSTRAINT crossings_pkey PRIMARY KEY (user_id, rules);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (user_id, kind, endpoint);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (competition_id, user_id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game_id, seq);
ALTER TABLE ONLY public.explored
    ADD CONSTRAINT explored_pkey PRIMARY KEY (user_id, game_id);
ALTER TABLE ONLY public.follow_ups
    ADD CONSTRAINT follow_ups_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hinted_games
    ADD CONSTRAINT hinted_games_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.holidays
    ADD CONSTRAINT holidays_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.mailboxes
    ADD CONSTRAINT mailboxes_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.mailboxes
    ADD CONSTRAINT mailboxes_unsubscribe_key UNIQUE (unsubscribe);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (game_id, user_id);
ALTER TABLE ONLY public.muted_notices
    ADD CONSTRAINT muted_notices_pkey PRIMARY KEY (user_id, channel, kind);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (user_id, subject);
ALTER TABLE ONLY public.openings
    ADD CONSTRAINT openings_pkey PRIMARY KEY (user_id, "position", seat, public, move);
ALTER TABLE ONLY public.origins
    ADD CONSTRAINT origins_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.pulse
    ADD CONSTRAINT pulse_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.push_key
    ADD CONSTRAINT push_key_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_endpoint_key UNIQUE (endpoint);
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.puzzle_standings
    ADD CONSTRAINT puzzle_standings_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.puzzle_states
    ADD CONSTRAINT puzzle_states_pkey PRIMARY KEY (user_id, puzzle);
ALTER TABLE ONLY public.rates
    ADD CONSTRAINT rates_pkey PRIMARY KEY (key_hash);
ALTER TABLE ONLY public.rating_history
    ADD CONSTRAINT rating_history_pkey PRIMARY KEY (user_id, kind, games);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (user_id, kind);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (game_id, seat);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.unexplored
    ADD CONSTRAINT unexplored_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_name_key_key UNIQUE (name_key);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
CREATE INDEX admin_log_by_user ON public.admin_log USING btree (user_id);
CREATE INDEX analyses_by_user ON public.analyses USING btree (user_id, updated);
CREATE INDEX blocks_by_blocked ON public.blocks USING btree (blocked_id);
CREATE INDEX chat_by_user ON public.chat USING btree (user_id);
CREATE INDEX competitions_by_date ON public.competitions USING btree (created);
CREATE INDEX competitions_by_organiser ON public.competitions USING btree (organiser);
CREATE INDEX deliveries_due ON public.deliveries USING btree (due);
CREATE INDEX entrants_by_user ON public.entrants USING btree (user_id);
CREATE INDEX follow_ups_by_subject ON public.follow_ups USING btree (subject);
CREATE INDEX follow_ups_in_order ON public.follow_ups USING btree (queue, number);
CREATE INDEX games_aborted ON public.games USING btree (id) WHERE (digest ~~ '%"status":"aborted"%'::text);
CREATE INDEX games_due ON public.games USING btree (due) WHERE (due IS NOT NULL);
CREATE INDEX games_in_competition ON public.games USING btree (competition, lobby) WHERE (competition IS NOT NULL);
CREATE INDEX games_in_lobby ON public.games USING btree (lobby, created) WHERE (lobby IS NOT NULL);
CREATE INDEX games_notices_due ON public.games USING btree (notices_due) WHERE (notices_due IS NOT NULL);
CREATE INDEX games_thinking ON public.games USING btree (thinking) WHERE (thinking IS NOT NULL);
CREATE INDEX holidays_by_user ON public.holidays USING btree (user_id, ends);
CREATE INDEX links_by_user ON public.links USING btree (user_id);
CREATE INDEX mailboxes_by_address ON public.mailboxes USING btree (lower(confirmed));
CREATE INDEX members_by_user ON public.members USING btree (user_id, finished, place);
CREATE INDEX members_shown ON public.members USING btree (user_id, place) WHERE (shown = 1);
CREATE INDEX notices_by_age ON public.notices USING btree (created);
CREATE INDEX notices_by_subject ON public.notices USING btree (subject);
CREATE INDEX notices_new ON public.notices USING btree (user_id) WHERE (number IS NULL);
CREATE INDEX origins_barred ON public.origins USING btree (address_hash) WHERE (barred_until IS NOT NULL);
CREATE INDEX push_subscriptions_by_user ON public.push_subscriptions USING btree (user_id);
CREATE INDEX reports_by_game ON public.reports USING btree (game_id);
CREATE INDEX reports_by_reported ON public.reports USING btree (reported_id);
CREATE INDEX reports_by_user ON public.reports USING btree (user_id);
CREATE INDEX reports_in_order ON public.reports USING btree (closed, id);
CREATE INDEX reviews_with_use ON public.reviews USING btree (id, used);
CREATE INDEX seats_by_user ON public.seats USING btree (user_id);
CREATE INDEX sessions_by_user ON public.sessions USING btree (user_id);
CREATE INDEX users_banned ON public.users USING btree (name) WHERE (banned = 1);
CREATE INDEX users_by_skeleton ON public.users USING btree (name_skeleton);
ALTER TABLE ONLY public.admin_log
    ADD CONSTRAINT admin_log_admin_id_fkey FOREIGN KEY (admin_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.admin_log
    ADD CONSTRAINT admin_log_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.admins
    ADD CONSTRAINT admins_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.analyses
    ADD CONSTRAINT analyses_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_blocked_id_fkey FOREIGN KEY (blocked_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.chat
    ADD CONSTRAINT chat_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.chat
    ADD CONSTRAINT chat_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.competition_events
    ADD CONSTRAINT competition_events_competition_id_fkey FOREIGN KEY (competition_id) REFERENCES public.competitions(id);
ALTER TABLE ONLY public.competitions
    ADD CONSTRAINT competitions_organiser_fkey FOREIGN KEY (organiser) REFERENCES public.users(id);
ALTER TABLE ONLY public.crossings
    ADD CONSTRAINT crossings_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_competition_id_fkey FOREIGN KEY (competition_id) REFERENCES public.competitions(id);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.hinted_games
    ADD CONSTRAINT hinted_games_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.holidays
    ADD CONSTRAINT holidays_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.mailboxes
    ADD CONSTRAINT mailboxes_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.muted_notices
    ADD CONSTRAINT muted_notices_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.origins
    ADD CONSTRAINT origins_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_token_hash_fkey FOREIGN KEY (token_hash) REFERENCES public.sessions(token_hash) ON DELETE CASCADE;
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.puzzle_standings
    ADD CONSTRAINT puzzle_standings_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.puzzle_states
    ADD CONSTRAINT puzzle_states_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.rating_history
    ADD CONSTRAINT rating_history_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_reported_id_fkey FOREIGN KEY (reported_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
