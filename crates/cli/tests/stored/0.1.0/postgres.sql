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
CREATE TABLE public.chat (
    game_id text NOT NULL,
    id bigint NOT NULL,
    user_id bigint NOT NULL,
    seat bigint NOT NULL,
    line text NOT NULL,
    created bigint NOT NULL
);
CREATE TABLE public.crossings (
    user_id bigint NOT NULL,
    rules text NOT NULL,
    length bigint NOT NULL,
    moves text NOT NULL
);
CREATE TABLE public.events (
    game_id text NOT NULL,
    seq bigint NOT NULL,
    uptime bigint NOT NULL,
    created bigint NOT NULL,
    event text NOT NULL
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
    thinking bigint
);
CREATE TABLE public.members (
    game_id text NOT NULL,
    user_id bigint NOT NULL,
    finished bigint NOT NULL,
    shown bigint NOT NULL,
    place bigint NOT NULL
);
CREATE TABLE public.pulse (
    id bigint NOT NULL,
    site text NOT NULL,
    uptime bigint NOT NULL,
    beat bigint NOT NULL,
    CONSTRAINT pulse_id_check CHECK ((id = 1))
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
CREATE TABLE public.reviews (
    id text NOT NULL,
    game text NOT NULL,
    review text NOT NULL,
    created bigint NOT NULL
);
CREATE TABLE public.seats (
    game_id text NOT NULL,
    seat bigint NOT NULL,
    user_id bigint,
    name text,
    muted bigint DEFAULT 0 NOT NULL,
    rating_before double precision,
    rating_after double precision
);
CREATE TABLE public.sessions (
    token_hash text NOT NULL,
    user_id bigint NOT NULL,
    created bigint NOT NULL
);
CREATE TABLE public.users (
    id bigint NOT NULL,
    name text NOT NULL,
    name_key text,
    password text,
    banned bigint DEFAULT 0 NOT NULL,
    created bigint NOT NULL,
    bot bigint DEFAULT 0 NOT NULL
);
INSERT INTO public._sqlx_migrations VALUES (1, 'start', '2026-12-25 06:11:56.512207+00', true, '\x1a84002e1ceb76a8ee6a7c1945d20aee454b900234724e45195409c5b6ee929dfaf8dcb2a11c23cdc7a5dd8ad0376ad6', 162199262);
INSERT INTO public._sqlx_migrations VALUES (2, 'study', '2026-12-25 06:11:56.678727+00', true, '\xecfaf070cdf5404aa40d8869302a1f3a8cc2793927c01d60292287032440ffec47d16ffd2eb82fa0ba68302eec802c33', 64244495);
INSERT INTO public._sqlx_migrations VALUES (3, 'bots', '2026-12-25 06:11:56.744553+00', true, '\x1a82226f65ef0a95afe8896f525d93bf789d751503fb299a8de2287069051f6d6c0a8d4d5f0b936498d05ad348bc2941', 9034492);
INSERT INTO public.chat VALUES ('pTVHKyKbELIZxbSG', 1, 138103002033143242, 1, 'Schön gespielt! <b>"6"</b> 🎲', 1798179117513);
INSERT INTO public.crossings VALUES (2582524236010482181, 'halma,size=8,players=1', 18, 'g1-e3 g2-e2-e4 h3-g4 h1-h3-f3-d5 f1-f3-h3-f5 h2-f4-d4-d6 g3-g5-e5-c7 e1-g3-g5-e5-c5-e7 h4-f4-f6-d8-b6 f2-d4-f4-f6-d8 g4-e6-c6-a6 e3-e5-c5-a7-a5 e4-c6-c8 e7-c5-a7 d5-e6 f5-d7-b7 e6-c6-a8 d6-b8');
INSERT INTO public.events VALUES ('pTVHKyKbELIZxbSG', 1, 365, 1798179117201, '{"type":"opened"}');
INSERT INTO public.events VALUES ('pTVHKyKbELIZxbSG', 2, 401, 1798179117237, '{"type":"seated","seat":1,"occupant":{"person":{"user":138103002033143242}}}');
INSERT INTO public.events VALUES ('pTVHKyKbELIZxbSG', 3, 467, 1798179117303, '{"type":"played","action":"g1-e1"}');
INSERT INTO public.events VALUES ('pTVHKyKbELIZxbSG', 4, 526, 1798179117362, '{"type":"played","action":"a7-a5"}');
INSERT INTO public.events VALUES ('pTVHKyKbELIZxbSG', 5, 565, 1798179117390, '{"type":"played","action":"e1-g1"}');
INSERT INTO public.events VALUES ('pTVHKyKbELIZxbSG', 6, 586, 1798179117411, '{"type":"takeback_asked","by":2582524236010482181,"keep":2}');
INSERT INTO public.events VALUES ('pTVHKyKbELIZxbSG', 7, 598, 1798179117423, '{"type":"takeback_declined"}');
INSERT INTO public.events VALUES ('pTVHKyKbELIZxbSG', 8, 610, 1798179117435, '{"type":"takeback_asked","by":2582524236010482181,"keep":2}');
INSERT INTO public.events VALUES ('pTVHKyKbELIZxbSG', 9, 626, 1798179117451, '{"type":"taken_back","keep":2}');
INSERT INTO public.events VALUES ('pTVHKyKbELIZxbSG', 10, 642, 1798179117467, '{"type":"draw_offered","by":2582524236010482181}');
INSERT INTO public.events VALUES ('pTVHKyKbELIZxbSG', 11, 663, 1798179117488, '{"type":"draw_declined"}');
INSERT INTO public.events VALUES ('pTVHKyKbELIZxbSG', 12, 709, 1798179117534, '{"type":"played","action":"resign:b"}');
INSERT INTO public.events VALUES ('YXopKbH8Y1GA765g', 1, 742, 1798179117567, '{"type":"opened"}');
INSERT INTO public.events VALUES ('pTVHKyKbELIZxbSG', 13, 751, 1798179117576, '{"type":"rematch","game":"YXopKbH8Y1GA765g"}');
INSERT INTO public.events VALUES ('XwWGDYi8Bjxixfrd', 1, 782, 1798179117607, '{"type":"opened"}');
INSERT INTO public.events VALUES ('XwWGDYi8Bjxixfrd', 2, 801, 1798179117626, '{"type":"seated","seat":1,"occupant":{"person":{"user":5632419606363486160}}}');
INSERT INTO public.events VALUES ('XwWGDYi8Bjxixfrd', 3, 826, 1798179117651, '{"type":"seated","seat":2,"occupant":{"person":{"user":7695707592635787438}}}');
INSERT INTO public.events VALUES ('XwWGDYi8Bjxixfrd', 4, 853, 1798179117678, '{"type":"played","action":"k3-i5"}');
INSERT INTO public.events VALUES ('XwWGDYi8Bjxixfrd', 5, 873, 1798179117698, '{"type":"played","action":"c11-e9"}');
INSERT INTO public.events VALUES ('XwWGDYi8Bjxixfrd', 6, 891, 1798179117716, '{"type":"played","action":"m11-m9"}');
INSERT INTO public.events VALUES ('XwWGDYi8Bjxixfrd', 7, 914, 1798179117739, '{"type":"played","action":"m1-k3"}');
INSERT INTO public.events VALUES ('XwWGDYi8Bjxixfrd', 8, 1012, 1798179117837, '{"type":"adopted","guest":5632419606363486160,"account":138103002033143242}');
INSERT INTO public.events VALUES ('XwWGDYi8Bjxixfrd', 9, 1054, 1798179117879, '{"type":"takeback_asked","by":2582524236010482181,"keep":3}');
INSERT INTO public.events VALUES ('XwWGDYi8Bjxixfrd', 10, 1067, 1798179117902, '{"type":"takeback_agreed","by":138103002033143242}');
INSERT INTO public.events VALUES ('1Otw02nrCACFuc4j', 1, 1077, 1798179117917, '{"type":"opened"}');
INSERT INTO public.events VALUES ('1Otw02nrCACFuc4j', 2, 1095, 1798179117935, '{"type":"seated","seat":1,"occupant":{"person":{"user":138103002033143242}}}');
INSERT INTO public.events VALUES ('1Otw02nrCACFuc4j', 3, 1142, 1798179117982, '{"type":"played","action":"e1-d1"}');
INSERT INTO public.events VALUES ('1Otw02nrCACFuc4j', 4, 1157, 1798179117997, '{"type":"played","action":"a5-b5"}');
INSERT INTO public.events VALUES ('1Otw02nrCACFuc4j', 5, 1173, 1798179118012, '{"type":"draw_offered","by":2582524236010482181}');
INSERT INTO public.events VALUES ('1Otw02nrCACFuc4j', 6, 1186, 1798179118026, '{"type":"played","action":"agreed"}');
INSERT INTO public.events VALUES ('UtEo8PHjCkTHMyiq', 1, 1193, 1798179118033, '{"type":"opened"}');
INSERT INTO public.events VALUES ('UtEo8PHjCkTHMyiq', 2, 1220, 1798179118060, '{"type":"aborted"}');
INSERT INTO public.events VALUES ('dxAIR7KspNlwdRs1', 1, 1226, 1798179118065, '{"type":"opened"}');
INSERT INTO public.events VALUES ('QwHXpEvI73soCDJ4', 1, 1245, 1798179118085, '{"type":"opened"}');
INSERT INTO public.events VALUES ('P3DE0OM63h6HNBbN', 1, 1267, 1798179118107, '{"type":"opened"}');
INSERT INTO public.events VALUES ('P3DE0OM63h6HNBbN', 2, 1296, 1798179118136, '{"type":"played","action":"c7-d6"}');
INSERT INTO public.events VALUES ('P3DE0OM63h6HNBbN', 3, 1326, 1798179118166, '{"type":"played","action":"h4-j4"}');
INSERT INTO public.games VALUES ('UtEo8PHjCkTHMyiq', 'halma', 2582524236010482181, '{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":2582524236010482181}}},{"colour":"blue","occupant":{"open":{"invited":null}}}],"order":"given","clock":null,"public":false,"rated":false,"host":2582524236010482181}', 1798179118033, 2, 1798179118060, '{"setup":{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":2582524236010482181}}},{"colour":"blue","occupant":{"open":{"invited":null}}}],"order":"given","clock":null,"public":false,"rated":false,"host":2582524236010482181},"status":"aborted","version":2,"position":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","turn":"a","round":1,"ply":0,"last_move":null,"result":"*","reason":null,"standings":[{"left_ms":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null},{"left_ms":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null}],"as_of":0}', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('QwHXpEvI73soCDJ4', 'halma', 138103002033143242, '{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":138103002033143242}}},{"colour":"blue","occupant":{"open":{"invited":2582524236010482181}}}],"order":"given","clock":null,"public":false,"rated":false,"host":138103002033143242}', 1798179118085, 1, 1798179118085, '{"setup":{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":138103002033143242}}},{"colour":"blue","occupant":{"open":{"invited":2582524236010482181}}}],"order":"given","clock":null,"public":false,"rated":false,"host":138103002033143242},"status":"waiting","version":1,"position":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","turn":"a","round":1,"ply":0,"last_move":null,"result":"*","reason":null,"standings":[{"left_ms":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null},{"left_ms":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null}],"as_of":0}', NULL, 2592001245, NULL);
INSERT INTO public.games VALUES ('YXopKbH8Y1GA765g', 'halma', 2582524236010482181, '{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"blue","occupant":{"open":{"invited":138103002033143242}}},{"colour":"red","occupant":{"person":{"user":2582524236010482181}}}],"order":"given","clock":{"live":{"initial_ms":600000,"increment_ms":5000}},"public":true,"rated":true,"host":2582524236010482181}', 1798179117567, 1, 1798179117567, '{"setup":{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"blue","occupant":{"open":{"invited":138103002033143242}}},{"colour":"red","occupant":{"person":{"user":2582524236010482181}}}],"order":"given","clock":{"live":{"initial_ms":600000,"increment_ms":5000}},"public":true,"rated":true,"host":2582524236010482181},"status":"waiting","version":1,"position":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","turn":"a","round":1,"ply":0,"last_move":null,"result":"*","reason":null,"standings":[{"left_ms":600000,"progress":0.0,"at_home":15,"in_goal":0,"out":null},{"left_ms":600000,"progress":0.0,"at_home":15,"in_goal":0,"out":null}],"as_of":0}', NULL, 3600742, NULL);
INSERT INTO public.games VALUES ('pTVHKyKbELIZxbSG', 'halma', 2582524236010482181, '{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":2582524236010482181}}},{"colour":"blue","occupant":{"open":{"invited":null}}}],"order":"given","clock":{"live":{"initial_ms":600000,"increment_ms":5000}},"public":true,"rated":true,"host":2582524236010482181}', 1798179117201, 13, 1798179117576, '{"setup":{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":2582524236010482181}}},{"colour":"blue","occupant":{"person":{"user":138103002033143242}}}],"order":"given","clock":{"live":{"initial_ms":600000,"increment_ms":5000}},"public":true,"rated":true,"host":2582524236010482181},"status":"over","version":13,"position":"bbbbb5/bbbb6/bbb7/1b8/b9/b8a/8aa/7aaa/6aaaa/4aa1aaa a 2","turn":"a","round":2,"ply":2,"last_move":"a7-a5","result":"a","reason":"resigned","standings":[{"left_ms":609812,"progress":0.011,"at_home":14,"in_goal":0,"out":null},{"left_ms":604880,"progress":0.011,"at_home":14,"in_goal":0,"out":"resigned"}],"as_of":709}', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('XwWGDYi8Bjxixfrd', 'chinese-checkers', 2582524236010482181, '{"rules":"chinese-checkers,players=3","start":"1/2/3/4/bbbb5cccc/bbb6ccc/bb7cc/b8c/9/10/11/12/13/aaaa/aaa/aa/a a 1","seats":[{"colour":"red","occupant":{"person":{"user":2582524236010482181}}},{"colour":"yellow","occupant":{"open":{"invited":null}}},{"colour":"purple","occupant":{"open":{"invited":null}}}],"order":"given","clock":{"days":3},"public":false,"rated":false,"host":2582524236010482181}', 1798179117607, 10, 1798179117902, '{"setup":{"rules":"chinese-checkers,players=3","start":"1/2/3/4/bbbb5cccc/bbb6ccc/bb7cc/b8c/9/10/11/12/13/aaaa/aaa/aa/a a 1","seats":[{"colour":"red","occupant":{"person":{"user":2582524236010482181}}},{"colour":"yellow","occupant":{"person":{"user":138103002033143242}}},{"colour":"purple","occupant":{"person":{"user":7695707592635787438}}}],"order":"given","clock":{"days":3},"public":false,"rated":false,"host":2582524236010482181},"status":"playing","version":10,"position":"1/2/3/4/bbbb5cccc/bbb6ccc/1b7c1/b8c/b7c/10/11/12/4a8/aaaa/aaa/aa/1 b 2","turn":"b","round":2,"ply":4,"last_move":"m1-k3","result":"*","reason":null,"standings":[{"left_ms":259200000,"progress":0.033,"at_home":9,"in_goal":0,"out":null},{"left_ms":259200000,"progress":0.017,"at_home":9,"in_goal":0,"out":null},{"left_ms":259200000,"progress":0.017,"at_home":9,"in_goal":0,"out":null}],"as_of":914}', NULL, 259200914, NULL);
INSERT INTO public.games VALUES ('P3DE0OM63h6HNBbN', 'halma', 2582524236010482181, '{"rules":"halma","start":"aaaaa5/aaaa6/aaa7/1aa7/a9/9b/7bb1/7bbb/6bbbb/5bbbbb a 44","seats":[{"colour":"red","occupant":{"person":{"user":2582524236010482181}}},{"colour":"blue","occupant":{"person":{"user":2582524236010482181}}}],"order":"given","clock":null,"public":false,"rated":false,"host":2582524236010482181}', 1798179118107, 3, 1798179118166, '{"setup":{"rules":"halma","start":"aaaaa5/aaaa6/aaa7/1aa7/a9/9b/7bb1/7bbb/6bbbb/5bbbbb a 44","seats":[{"colour":"red","occupant":{"person":{"user":2582524236010482181}}},{"colour":"blue","occupant":{"person":{"user":2582524236010482181}}}],"order":"given","clock":null,"public":false,"rated":false,"host":2582524236010482181},"status":"over","version":3,"position":"aaaaa5/aaaa6/aaa7/1a8/a2a6/9b/8bb/7bbb/6bbbb/5bbbbb a 45","turn":"a","round":45,"ply":2,"last_move":"h4-j4","result":"b","reason":"arrived","standings":[{"left_ms":null,"progress":0.979,"at_home":0,"in_goal":14,"out":null},{"left_ms":null,"progress":1.0,"at_home":0,"in_goal":15,"out":null}],"as_of":1326}', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('dxAIR7KspNlwdRs1', 'halma', 2582524236010482181, '{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":2582524236010482181}}},{"colour":"blue","occupant":{"computer":{"level":3}}}],"order":"given","clock":null,"public":false,"rated":false,"host":2582524236010482181}', 1798179118065, 1, 1798179118065, '{"setup":{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":2582524236010482181}}},{"colour":"blue","occupant":{"computer":{"level":3}}}],"order":"given","clock":null,"public":false,"rated":false,"host":2582524236010482181},"status":"playing","version":1,"position":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","turn":"a","round":1,"ply":0,"last_move":null,"result":"*","reason":null,"standings":[{"left_ms":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null},{"left_ms":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null}],"as_of":1226}', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('1Otw02nrCACFuc4j', 'halma', 2582524236010482181, '{"rules":"halma,size=8,jumps=long","start":"bbbb4/bbb5/bb6/b7/7a/6aa/5aaa/4aaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":2582524236010482181}}},{"colour":"blue","occupant":{"open":{"invited":null}}}],"order":"given","clock":null,"public":false,"rated":false,"host":2582524236010482181}', 1798179117917, 6, 1798179118026, '{"setup":{"rules":"halma,size=8,jumps=long","start":"bbbb4/bbb5/bb6/b7/7a/6aa/5aaa/4aaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":2582524236010482181}}},{"colour":"blue","occupant":{"person":{"user":138103002033143242}}}],"order":"given","clock":null,"public":false,"rated":false,"host":2582524236010482181},"status":"over","version":6,"position":"bbbb4/bbb5/bb6/1b6/7a/6aa/5aaa/3a1aaa a 2","turn":"a","round":2,"ply":2,"last_move":"a5-b5","result":"draw","reason":"agreed","standings":[{"left_ms":null,"progress":0.01,"at_home":9,"in_goal":0,"out":null},{"left_ms":null,"progress":0.01,"at_home":9,"in_goal":0,"out":null}],"as_of":1186}', NULL, NULL, NULL);
INSERT INTO public.members VALUES ('pTVHKyKbELIZxbSG', 138103002033143242, 1, 1, 1841335416354964);
INSERT INTO public.members VALUES ('pTVHKyKbELIZxbSG', 2582524236010482181, 1, 1, 1841335416354964);
INSERT INTO public.members VALUES ('YXopKbH8Y1GA765g', 138103002033143242, 0, 0, 1841335416389108);
INSERT INTO public.members VALUES ('YXopKbH8Y1GA765g', 2582524236010482181, 0, 0, 1841335416389108);
INSERT INTO public.members VALUES ('XwWGDYi8Bjxixfrd', 138103002033143242, 0, 0, 1841335416665383);
INSERT INTO public.members VALUES ('XwWGDYi8Bjxixfrd', 2582524236010482181, 0, 0, 1841335416665383);
INSERT INTO public.members VALUES ('XwWGDYi8Bjxixfrd', 7695707592635787438, 0, 0, 1841335416665383);
INSERT INTO public.members VALUES ('1Otw02nrCACFuc4j', 138103002033143242, 1, 0, 1841335416859318);
INSERT INTO public.members VALUES ('1Otw02nrCACFuc4j', 2582524236010482181, 1, 0, 1841335416859318);
INSERT INTO public.members VALUES ('dxAIR7KspNlwdRs1', 2582524236010482181, 0, 0, 1841335416899124);
INSERT INTO public.members VALUES ('QwHXpEvI73soCDJ4', 138103002033143242, 0, 0, 1841335416919533);
INSERT INTO public.members VALUES ('QwHXpEvI73soCDJ4', 2582524236010482181, 0, 0, 1841335416919533);
INSERT INTO public.members VALUES ('P3DE0OM63h6HNBbN', 2582524236010482181, 1, 0, 1841335417002924);
INSERT INTO public.pulse VALUES (1, 'fBn824', 2604, 1798179119426);
INSERT INTO public.puzzle_standings VALUES (138103002033143242, 0, 0, 0, 0, 0);
INSERT INTO public.puzzle_standings VALUES (2582524236010482181, 0, 0, 0, 0, 0);
INSERT INTO public.puzzle_states VALUES (138103002033143242, 'e4f404e9', 'shown');
INSERT INTO public.puzzle_states VALUES (2582524236010482181, 'e4f404e9', 'shown');
INSERT INTO public.rating_history VALUES (2582524236010482181, 'halma', 1, 1658.113883008419, 1798179117534);
INSERT INTO public.rating_history VALUES (138103002033143242, 'halma', 1, 1341.886116991581, 1798179117534);
INSERT INTO public.ratings VALUES (2582524236010482181, 'halma', 1658.113883008419, 483.9303789794128, 1);
INSERT INTO public.ratings VALUES (138103002033143242, 'halma', 1341.886116991581, 483.9303789794128, 1);
INSERT INTO public.reviews VALUES ('d86f8f22e6a10103c16093ce', '[Rules "halma"]
[Position "aaaaa5/aaaa6/aaa7/1aa7/a9/9b/7bb1/7bbb/6bbbb/5bbbbb a 44"]
[Result "b"]
[Reason "arrived"]
44. c7-d6 h4-j4
', '{"id":"d86f8f22e6a10103c16093ce","rules":"halma","positions":[{"position":"aaaaa5/aaaa6/aaa7/1aa7/a9/9b/7bb1/7bbb/6bbbb/5bbbbb a 44","progress":[0.989,0.989]},{"position":"aaaaa5/aaaa6/aaa7/1a8/a2a6/9b/7bb1/7bbb/6bbbb/5bbbbb b 44","progress":[0.979,0.989]},{"position":"aaaaa5/aaaa6/aaa7/1a8/a2a6/9b/8bb/7bbb/6bbbb/5bbbbb a 45","progress":[0.979,1.0]}],"moves":[{"ply":0,"index":0,"player":"a","round":44,"move":"c7-d6","best":"c7-a7","line":["c7-a7"],"loss":1.0,"verdict":"blunder","chance":0.0,"reasons":[{"kind":"missed-win","text":"c7-a7 would have won at once.","cells":["c7","a7"]}]},{"ply":1,"index":1,"player":"b","round":44,"move":"h4-j4","best":"h4-j4","line":["h4-j4"],"loss":0.0,"verdict":"best","chance":1.0,"reasons":[]}],"players":[{"player":"a","accuracy":1.8,"inaccuracies":0,"mistakes":0,"blunders":1},{"player":"b","accuracy":100.0,"inaccuracies":0,"mistakes":0,"blunders":0}],"turning_points":[0]}', 1798179118207);
INSERT INTO public.seats VALUES ('pTVHKyKbELIZxbSG', 0, 2582524236010482181, NULL, 0, 1500, 1658.113883008419);
INSERT INTO public.seats VALUES ('pTVHKyKbELIZxbSG', 1, 138103002033143242, NULL, 0, 1500, 1341.886116991581);
INSERT INTO public.seats VALUES ('YXopKbH8Y1GA765g', 0, 138103002033143242, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('YXopKbH8Y1GA765g', 1, 2582524236010482181, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('XwWGDYi8Bjxixfrd', 0, 2582524236010482181, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('XwWGDYi8Bjxixfrd', 2, 7695707592635787438, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('XwWGDYi8Bjxixfrd', 1, 138103002033143242, 'Zoë', 0, NULL, NULL);
INSERT INTO public.seats VALUES ('1Otw02nrCACFuc4j', 0, 2582524236010482181, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('1Otw02nrCACFuc4j', 1, 138103002033143242, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('UtEo8PHjCkTHMyiq', 0, 2582524236010482181, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('UtEo8PHjCkTHMyiq', 1, NULL, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('dxAIR7KspNlwdRs1', 0, 2582524236010482181, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('dxAIR7KspNlwdRs1', 1, NULL, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('QwHXpEvI73soCDJ4', 0, 138103002033143242, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('QwHXpEvI73soCDJ4', 1, 2582524236010482181, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('P3DE0OM63h6HNBbN', 0, 2582524236010482181, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('P3DE0OM63h6HNBbN', 1, 2582524236010482181, NULL, 0, NULL, NULL);
INSERT INTO public.sessions VALUES ('p1lLUVvhlQGhuzTypJGe4UeQ7tvld3ekUME333H5zWw=', 2582524236010482181, 1798179117010);
INSERT INTO public.sessions VALUES ('lMSn+V4fN/QEfi6BJjoZqYQWUc3jE464Xq5kyUv8RFM=', 138103002033143242, 1798179117099);
INSERT INTO public.sessions VALUES ('CjPNYW7NGgRZEAOLW2SJ0gYWsptr/dyZ8PBXUjOdoIE=', 7695707592635787438, 1798179117190);
INSERT INTO public.sessions VALUES ('9hTIGHPi36OCJq1aFwgii4TzE0+zRLXpg0x/x5qT7XU=', 5632419606363486160, 1798179117593);
INSERT INTO public.sessions VALUES ('DBbz4YyAGbGoUNd1aEfEitoM1NrGUTHTT+CfNMKZmfI=', 138103002033143242, 1798179117855);
INSERT INTO public.sessions VALUES ('+7y7tCXijYRmW2UhUtVKjIpDv5VEMVdYwcsy2h88qa4=', 2582524236010482181, 1798179119401);
INSERT INTO public.users VALUES (2582524236010482181, 'ann', 'ann', '$argon2id$v=19$m=19456,t=2,p=1$KSFMS2+7zg3CoxLI25QI9A$4AG+7l/dfqz2LqUm7ax0DgjEVbdb//bdlEqs68F7M7I', 0, 1798179117005, 0);
INSERT INTO public.users VALUES (138103002033143242, 'ben', 'ben', '$argon2id$v=19$m=19456,t=2,p=1$eGtTXIZbpvAb0p7MASo1Gw$H/KbpBE/clIKeEKKjfQOf9/YiLQjVpnbEGFFSURSsrs', 0, 1798179117098, 0);
INSERT INTO public.users VALUES (7695707592635787438, 'bot', 'bot', '$argon2id$v=19$m=19456,t=2,p=1$QMtoGjU+ffD4ye1aULPErg$7QoQ7fkXJIHHMSZWlz9NPdYPsOtXHSgLIxRI8aHErEs', 0, 1798179117189, 1);
INSERT INTO public.users VALUES (5632419606363486160, 'Guest 7629', NULL, NULL, 0, 1798179117593, 0);
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.chat
    ADD CONSTRAINT chat_pkey PRIMARY KEY (game_id, id);
ALTER TABLE ONLY public.crossings
    ADD CONSTRAINT crossings_pkey PRIMARY KEY (user_id, rules);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game_id, seq);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (game_id, user_id);
ALTER TABLE ONLY public.pulse
    ADD CONSTRAINT pulse_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.puzzle_standings
    ADD CONSTRAINT puzzle_standings_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.puzzle_states
    ADD CONSTRAINT puzzle_states_pkey PRIMARY KEY (user_id, puzzle);
ALTER TABLE ONLY public.rating_history
    ADD CONSTRAINT rating_history_pkey PRIMARY KEY (user_id, kind, games);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (user_id, kind);
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (game_id, seat);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_name_key_key UNIQUE (name_key);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
CREATE INDEX chat_by_user ON public.chat USING btree (user_id);
CREATE INDEX games_due ON public.games USING btree (due) WHERE (due IS NOT NULL);
CREATE INDEX games_in_lobby ON public.games USING btree (lobby, created) WHERE (lobby IS NOT NULL);
CREATE INDEX games_thinking ON public.games USING btree (thinking) WHERE (thinking IS NOT NULL);
CREATE INDEX members_by_user ON public.members USING btree (user_id, finished, place);
CREATE INDEX members_shown ON public.members USING btree (user_id, place) WHERE (shown = 1);
CREATE INDEX seats_by_user ON public.seats USING btree (user_id) WHERE (name IS NOT NULL);
CREATE INDEX sessions_by_user ON public.sessions USING btree (user_id);
ALTER TABLE ONLY public.chat
    ADD CONSTRAINT chat_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.chat
    ADD CONSTRAINT chat_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.crossings
    ADD CONSTRAINT crossings_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.puzzle_standings
    ADD CONSTRAINT puzzle_standings_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.puzzle_states
    ADD CONSTRAINT puzzle_states_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.rating_history
    ADD CONSTRAINT rating_history_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
