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
INSERT INTO public._sqlx_migrations VALUES (1, 'start', '2026-12-25 08:48:32.663576+00', true, '\x1a84002e1ceb76a8ee6a7c1945d20aee454b900234724e45195409c5b6ee929dfaf8dcb2a11c23cdc7a5dd8ad0376ad6', 25755475);
INSERT INTO public._sqlx_migrations VALUES (2, 'study', '2026-12-25 08:48:32.690128+00', true, '\xecfaf070cdf5404aa40d8869302a1f3a8cc2793927c01d60292287032440ffec47d16ffd2eb82fa0ba68302eec802c33', 8597882);
INSERT INTO public._sqlx_migrations VALUES (3, 'bots', '2026-12-25 08:48:32.699166+00', true, '\x1a82226f65ef0a95afe8896f525d93bf789d751503fb299a8de2287069051f6d6c0a8d4d5f0b936498d05ad348bc2941', 850365);
INSERT INTO public.chat VALUES ('XrF2JsWi3Zwq8u2w', 1, 2597882587463654382, 1, 'Schön gespielt! <b>"6"</b> 🎲', 1798188512975);
INSERT INTO public.crossings VALUES (3095068072600223312, 'halma,size=8,players=1', 18, 'g1-e3 g2-e2-e4 h3-g4 h1-h3-f3-d5 f1-f3-h3-f5 h2-f4-d4-d6 g3-g5-e5-c7 e1-g3-g5-e5-c5-e7 h4-f4-f6-d8-b6 f2-d4-f4-f6-d8 g4-e6-c6-a6 e3-e5-c5-a7-a5 e4-c6-c8 e7-c5-a7 d5-e6 f5-d7-b7 e6-c6-a8 d6-b8');
INSERT INTO public.events VALUES ('XrF2JsWi3Zwq8u2w', 1, 161, 1798188512887, '{"type":"opened"}');
INSERT INTO public.events VALUES ('XrF2JsWi3Zwq8u2w', 2, 174, 1798188512900, '{"type":"seated","seat":1,"occupant":{"person":{"user":2597882587463654382}}}');
INSERT INTO public.events VALUES ('XrF2JsWi3Zwq8u2w', 3, 201, 1798188512928, '{"type":"played","action":"g1-e1"}');
INSERT INTO public.events VALUES ('XrF2JsWi3Zwq8u2w', 4, 210, 1798188512937, '{"type":"played","action":"a7-a5"}');
INSERT INTO public.events VALUES ('XrF2JsWi3Zwq8u2w', 5, 218, 1798188512944, '{"type":"played","action":"e1-g1"}');
INSERT INTO public.events VALUES ('XrF2JsWi3Zwq8u2w', 6, 222, 1798188512948, '{"type":"takeback_asked","by":3095068072600223312,"keep":2}');
INSERT INTO public.events VALUES ('XrF2JsWi3Zwq8u2w', 7, 226, 1798188512952, '{"type":"takeback_declined"}');
INSERT INTO public.events VALUES ('XrF2JsWi3Zwq8u2w', 8, 230, 1798188512956, '{"type":"takeback_asked","by":3095068072600223312,"keep":2}');
INSERT INTO public.events VALUES ('XrF2JsWi3Zwq8u2w', 9, 234, 1798188512960, '{"type":"taken_back","keep":2}');
INSERT INTO public.events VALUES ('XrF2JsWi3Zwq8u2w', 10, 239, 1798188512965, '{"type":"draw_offered","by":3095068072600223312}');
INSERT INTO public.events VALUES ('XrF2JsWi3Zwq8u2w', 11, 243, 1798188512969, '{"type":"draw_declined"}');
INSERT INTO public.events VALUES ('XrF2JsWi3Zwq8u2w', 12, 256, 1798188512982, '{"type":"played","action":"resign:b"}');
INSERT INTO public.events VALUES ('ucPZlmRvvNfoXsLv', 1, 273, 1798188512999, '{"type":"opened"}');
INSERT INTO public.events VALUES ('XrF2JsWi3Zwq8u2w', 13, 284, 1798188513010, '{"type":"rematch","game":"ucPZlmRvvNfoXsLv"}');
INSERT INTO public.events VALUES ('RRUPKfnTA4B4GVyG', 1, 295, 1798188513021, '{"type":"opened"}');
INSERT INTO public.events VALUES ('RRUPKfnTA4B4GVyG', 2, 304, 1798188513030, '{"type":"seated","seat":1,"occupant":{"person":{"user":228057688703491324}}}');
INSERT INTO public.events VALUES ('RRUPKfnTA4B4GVyG', 3, 311, 1798188513037, '{"type":"seated","seat":2,"occupant":{"person":{"user":9100297719394678776}}}');
INSERT INTO public.events VALUES ('RRUPKfnTA4B4GVyG', 4, 319, 1798188513045, '{"type":"played","action":"k3-i5"}');
INSERT INTO public.events VALUES ('RRUPKfnTA4B4GVyG', 5, 326, 1798188513052, '{"type":"played","action":"c11-e9"}');
INSERT INTO public.events VALUES ('RRUPKfnTA4B4GVyG', 6, 332, 1798188513058, '{"type":"played","action":"m11-m9"}');
INSERT INTO public.events VALUES ('RRUPKfnTA4B4GVyG', 7, 340, 1798188513066, '{"type":"played","action":"m1-k3"}');
INSERT INTO public.events VALUES ('RRUPKfnTA4B4GVyG', 8, 396, 1798188513122, '{"type":"adopted","guest":228057688703491324,"account":2597882587463654382}');
INSERT INTO public.events VALUES ('RRUPKfnTA4B4GVyG', 9, 405, 1798188513131, '{"type":"takeback_asked","by":3095068072600223312,"keep":3}');
INSERT INTO public.events VALUES ('RRUPKfnTA4B4GVyG', 10, 409, 1798188513135, '{"type":"takeback_agreed","by":2597882587463654382}');
INSERT INTO public.events VALUES ('t6nG21MAr5bsE1Zx', 1, 413, 1798188513139, '{"type":"opened"}');
INSERT INTO public.events VALUES ('t6nG21MAr5bsE1Zx', 2, 419, 1798188513145, '{"type":"seated","seat":1,"occupant":{"person":{"user":2597882587463654382}}}');
INSERT INTO public.events VALUES ('t6nG21MAr5bsE1Zx', 3, 427, 1798188513153, '{"type":"played","action":"e1-d1"}');
INSERT INTO public.events VALUES ('t6nG21MAr5bsE1Zx', 4, 433, 1798188513160, '{"type":"played","action":"a5-b5"}');
INSERT INTO public.events VALUES ('t6nG21MAr5bsE1Zx', 5, 438, 1798188513164, '{"type":"draw_offered","by":3095068072600223312}');
INSERT INTO public.events VALUES ('t6nG21MAr5bsE1Zx', 6, 445, 1798188513171, '{"type":"played","action":"agreed"}');
INSERT INTO public.events VALUES ('x1ZfMGTprW7Kh3Sf', 1, 450, 1798188513176, '{"type":"opened"}');
INSERT INTO public.events VALUES ('x1ZfMGTprW7Kh3Sf', 2, 458, 1798188513184, '{"type":"aborted"}');
INSERT INTO public.events VALUES ('5Lr7uYfUHzzGuugj', 1, 462, 1798188513188, '{"type":"opened"}');
INSERT INTO public.events VALUES ('u0v37hNaM4lNKthU', 1, 471, 1798188513197, '{"type":"opened"}');
INSERT INTO public.events VALUES ('h4ivasOwwMjqFzkm', 1, 477, 1798188513203, '{"type":"opened"}');
INSERT INTO public.events VALUES ('h4ivasOwwMjqFzkm', 2, 488, 1798188513214, '{"type":"played","action":"c7-d6"}');
INSERT INTO public.events VALUES ('h4ivasOwwMjqFzkm', 3, 495, 1798188513221, '{"type":"played","action":"h4-j4"}');
INSERT INTO public.games VALUES ('ucPZlmRvvNfoXsLv', 'halma', 3095068072600223312, '{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"blue","occupant":{"open":{"invited":2597882587463654382}}},{"colour":"red","occupant":{"person":{"user":3095068072600223312}}}],"order":"given","clock":{"live":{"initial_ms":600000,"increment_ms":5000}},"public":true,"rated":true,"host":3095068072600223312}', 1798188512999, 1, 1798188512999, '{"setup":{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"blue","occupant":{"open":{"invited":2597882587463654382}}},{"colour":"red","occupant":{"person":{"user":3095068072600223312}}}],"order":"given","clock":{"live":{"initial_ms":600000,"increment_ms":5000}},"public":true,"rated":true,"host":3095068072600223312},"status":"waiting","version":1,"position":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","turn":"a","round":1,"ply":0,"last_move":null,"result":"*","reason":null,"standings":[{"left_ms":600000,"progress":0.0,"at_home":15,"in_goal":0,"out":null},{"left_ms":600000,"progress":0.0,"at_home":15,"in_goal":0,"out":null}],"as_of":0}', NULL, 3600273, NULL);
INSERT INTO public.games VALUES ('XrF2JsWi3Zwq8u2w', 'halma', 3095068072600223312, '{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":3095068072600223312}}},{"colour":"blue","occupant":{"open":{"invited":null}}}],"order":"given","clock":{"live":{"initial_ms":600000,"increment_ms":5000}},"public":true,"rated":true,"host":3095068072600223312}', 1798188512887, 13, 1798188513010, '{"setup":{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":3095068072600223312}}},{"colour":"blue","occupant":{"person":{"user":2597882587463654382}}}],"order":"given","clock":{"live":{"initial_ms":600000,"increment_ms":5000}},"public":true,"rated":true,"host":3095068072600223312},"status":"over","version":13,"position":"bbbbb5/bbbb6/bbb7/1b8/b9/b8a/8aa/7aaa/6aaaa/4aa1aaa a 2","turn":"a","round":2,"ply":2,"last_move":"a7-a5","result":"a","reason":"resigned","standings":[{"left_ms":609943,"progress":0.011,"at_home":14,"in_goal":0,"out":null},{"left_ms":604975,"progress":0.011,"at_home":14,"in_goal":0,"out":"resigned"}],"as_of":256}', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('RRUPKfnTA4B4GVyG', 'chinese-checkers', 3095068072600223312, '{"rules":"chinese-checkers,players=3","start":"1/2/3/4/bbbb5cccc/bbb6ccc/bb7cc/b8c/9/10/11/12/13/aaaa/aaa/aa/a a 1","seats":[{"colour":"red","occupant":{"person":{"user":3095068072600223312}}},{"colour":"yellow","occupant":{"open":{"invited":null}}},{"colour":"purple","occupant":{"open":{"invited":null}}}],"order":"given","clock":{"days":3},"public":false,"rated":false,"host":3095068072600223312}', 1798188513021, 10, 1798188513135, '{"setup":{"rules":"chinese-checkers,players=3","start":"1/2/3/4/bbbb5cccc/bbb6ccc/bb7cc/b8c/9/10/11/12/13/aaaa/aaa/aa/a a 1","seats":[{"colour":"red","occupant":{"person":{"user":3095068072600223312}}},{"colour":"yellow","occupant":{"person":{"user":2597882587463654382}}},{"colour":"purple","occupant":{"person":{"user":9100297719394678776}}}],"order":"given","clock":{"days":3},"public":false,"rated":false,"host":3095068072600223312},"status":"playing","version":10,"position":"1/2/3/4/bbbb5cccc/bbb6ccc/1b7c1/b8c/b7c/10/11/12/4a8/aaaa/aaa/aa/1 b 2","turn":"b","round":2,"ply":4,"last_move":"m1-k3","result":"*","reason":null,"standings":[{"left_ms":259200000,"progress":0.033,"at_home":9,"in_goal":0,"out":null},{"left_ms":259200000,"progress":0.017,"at_home":9,"in_goal":0,"out":null},{"left_ms":259200000,"progress":0.017,"at_home":9,"in_goal":0,"out":null}],"as_of":340}', NULL, 259200340, NULL);
INSERT INTO public.games VALUES ('5Lr7uYfUHzzGuugj', 'halma', 3095068072600223312, '{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":3095068072600223312}}},{"colour":"blue","occupant":{"computer":{"level":3}}}],"order":"given","clock":null,"public":false,"rated":false,"host":3095068072600223312}', 1798188513188, 1, 1798188513188, '{"setup":{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":3095068072600223312}}},{"colour":"blue","occupant":{"computer":{"level":3}}}],"order":"given","clock":null,"public":false,"rated":false,"host":3095068072600223312},"status":"playing","version":1,"position":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","turn":"a","round":1,"ply":0,"last_move":null,"result":"*","reason":null,"standings":[{"left_ms":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null},{"left_ms":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null}],"as_of":462}', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('x1ZfMGTprW7Kh3Sf', 'halma', 3095068072600223312, '{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":3095068072600223312}}},{"colour":"blue","occupant":{"open":{"invited":null}}}],"order":"given","clock":null,"public":false,"rated":false,"host":3095068072600223312}', 1798188513176, 2, 1798188513184, '{"setup":{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":3095068072600223312}}},{"colour":"blue","occupant":{"open":{"invited":null}}}],"order":"given","clock":null,"public":false,"rated":false,"host":3095068072600223312},"status":"aborted","version":2,"position":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","turn":"a","round":1,"ply":0,"last_move":null,"result":"*","reason":null,"standings":[{"left_ms":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null},{"left_ms":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null}],"as_of":0}', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('u0v37hNaM4lNKthU', 'halma', 2597882587463654382, '{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":2597882587463654382}}},{"colour":"blue","occupant":{"open":{"invited":3095068072600223312}}}],"order":"given","clock":null,"public":false,"rated":false,"host":2597882587463654382}', 1798188513197, 1, 1798188513197, '{"setup":{"rules":"halma","start":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":2597882587463654382}}},{"colour":"blue","occupant":{"open":{"invited":3095068072600223312}}}],"order":"given","clock":null,"public":false,"rated":false,"host":2597882587463654382},"status":"waiting","version":1,"position":"bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1","turn":"a","round":1,"ply":0,"last_move":null,"result":"*","reason":null,"standings":[{"left_ms":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null},{"left_ms":null,"progress":0.0,"at_home":15,"in_goal":0,"out":null}],"as_of":0}', NULL, 2592000471, NULL);
INSERT INTO public.games VALUES ('t6nG21MAr5bsE1Zx', 'halma', 3095068072600223312, '{"rules":"halma,size=8,jumps=long","start":"bbbb4/bbb5/bb6/b7/7a/6aa/5aaa/4aaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":3095068072600223312}}},{"colour":"blue","occupant":{"open":{"invited":null}}}],"order":"given","clock":null,"public":false,"rated":false,"host":3095068072600223312}', 1798188513139, 6, 1798188513171, '{"setup":{"rules":"halma,size=8,jumps=long","start":"bbbb4/bbb5/bb6/b7/7a/6aa/5aaa/4aaaa a 1","seats":[{"colour":"red","occupant":{"person":{"user":3095068072600223312}}},{"colour":"blue","occupant":{"person":{"user":2597882587463654382}}}],"order":"given","clock":null,"public":false,"rated":false,"host":3095068072600223312},"status":"over","version":6,"position":"bbbb4/bbb5/bb6/1b6/7a/6aa/5aaa/3a1aaa a 2","turn":"a","round":2,"ply":2,"last_move":"a5-b5","result":"draw","reason":"agreed","standings":[{"left_ms":null,"progress":0.01,"at_home":9,"in_goal":0,"out":null},{"left_ms":null,"progress":0.01,"at_home":9,"in_goal":0,"out":null}],"as_of":445}', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('h4ivasOwwMjqFzkm', 'halma', 3095068072600223312, '{"rules":"halma","start":"aaaaa5/aaaa6/aaa7/1aa7/a9/9b/7bb1/7bbb/6bbbb/5bbbbb a 44","seats":[{"colour":"red","occupant":{"person":{"user":3095068072600223312}}},{"colour":"blue","occupant":{"person":{"user":3095068072600223312}}}],"order":"given","clock":null,"public":false,"rated":false,"host":3095068072600223312}', 1798188513203, 3, 1798188513221, '{"setup":{"rules":"halma","start":"aaaaa5/aaaa6/aaa7/1aa7/a9/9b/7bb1/7bbb/6bbbb/5bbbbb a 44","seats":[{"colour":"red","occupant":{"person":{"user":3095068072600223312}}},{"colour":"blue","occupant":{"person":{"user":3095068072600223312}}}],"order":"given","clock":null,"public":false,"rated":false,"host":3095068072600223312},"status":"over","version":3,"position":"aaaaa5/aaaa6/aaa7/1a8/a2a6/9b/8bb/7bbb/6bbbb/5bbbbb a 45","turn":"a","round":45,"ply":2,"last_move":"h4-j4","result":"b","reason":"arrived","standings":[{"left_ms":null,"progress":0.979,"at_home":0,"in_goal":14,"out":null},{"left_ms":null,"progress":1.0,"at_home":0,"in_goal":15,"out":null}],"as_of":495}', NULL, NULL, NULL);
INSERT INTO public.members VALUES ('XrF2JsWi3Zwq8u2w', 2597882587463654382, 1, 1, 1841345037294345);
INSERT INTO public.members VALUES ('XrF2JsWi3Zwq8u2w', 3095068072600223312, 1, 1, 1841345037294345);
INSERT INTO public.members VALUES ('ucPZlmRvvNfoXsLv', 2597882587463654382, 0, 0, 1841345037311826);
INSERT INTO public.members VALUES ('ucPZlmRvvNfoXsLv', 3095068072600223312, 0, 0, 1841345037311826);
INSERT INTO public.members VALUES ('RRUPKfnTA4B4GVyG', 2597882587463654382, 0, 0, 1841345037437928);
INSERT INTO public.members VALUES ('RRUPKfnTA4B4GVyG', 3095068072600223312, 0, 0, 1841345037437928);
INSERT INTO public.members VALUES ('RRUPKfnTA4B4GVyG', 9100297719394678776, 0, 0, 1841345037437928);
INSERT INTO public.members VALUES ('t6nG21MAr5bsE1Zx', 2597882587463654382, 1, 0, 1841345037487618);
INSERT INTO public.members VALUES ('t6nG21MAr5bsE1Zx', 3095068072600223312, 1, 0, 1841345037487618);
INSERT INTO public.members VALUES ('5Lr7uYfUHzzGuugj', 3095068072600223312, 0, 0, 1841345037505231);
INSERT INTO public.members VALUES ('u0v37hNaM4lNKthU', 2597882587463654382, 0, 0, 1841345037514423);
INSERT INTO public.members VALUES ('u0v37hNaM4lNKthU', 3095068072600223312, 0, 0, 1841345037514423);
INSERT INTO public.members VALUES ('h4ivasOwwMjqFzkm', 3095068072600223312, 1, 0, 1841345037538986);
INSERT INTO public.pulse VALUES (1, 'Wsduvt', 1536, 1798188514260);
INSERT INTO public.puzzle_standings VALUES (2597882587463654382, 0, 0, 0, 0, 0);
INSERT INTO public.puzzle_standings VALUES (3095068072600223312, 0, 0, 0, 0, 0);
INSERT INTO public.puzzle_states VALUES (2597882587463654382, 'e4f404e9', 'shown');
INSERT INTO public.puzzle_states VALUES (3095068072600223312, 'e4f404e9', 'shown');
INSERT INTO public.rating_history VALUES (3095068072600223312, 'halma', 1, 1658.113883008419, 1798188512982);
INSERT INTO public.rating_history VALUES (2597882587463654382, 'halma', 1, 1341.886116991581, 1798188512982);
INSERT INTO public.ratings VALUES (3095068072600223312, 'halma', 1658.113883008419, 483.9303789794128, 1);
INSERT INTO public.ratings VALUES (2597882587463654382, 'halma', 1341.886116991581, 483.9303789794128, 1);
INSERT INTO public.reviews VALUES ('d86f8f22e6a10103c16093ce', '[Rules "halma"]
[Position "aaaaa5/aaaa6/aaa7/1aa7/a9/9b/7bb1/7bbb/6bbbb/5bbbbb a 44"]
[Result "b"]
[Reason "arrived"]
44. c7-d6 h4-j4
', '{"id":"d86f8f22e6a10103c16093ce","rules":"halma","positions":[{"position":"aaaaa5/aaaa6/aaa7/1aa7/a9/9b/7bb1/7bbb/6bbbb/5bbbbb a 44","progress":[0.989,0.989]},{"position":"aaaaa5/aaaa6/aaa7/1a8/a2a6/9b/7bb1/7bbb/6bbbb/5bbbbb b 44","progress":[0.979,0.989]},{"position":"aaaaa5/aaaa6/aaa7/1a8/a2a6/9b/8bb/7bbb/6bbbb/5bbbbb a 45","progress":[0.979,1.0]}],"moves":[{"ply":0,"index":0,"player":"a","round":44,"move":"c7-d6","best":"c7-a7","line":["c7-a7"],"loss":1.0,"verdict":"blunder","chance":0.0,"reasons":[{"kind":"missed-win","text":"c7-a7 would have won at once.","cells":["c7","a7"]}]},{"ply":1,"index":1,"player":"b","round":44,"move":"h4-j4","best":"h4-j4","line":["h4-j4"],"loss":0.0,"verdict":"best","chance":1.0,"reasons":[]}],"players":[{"player":"a","accuracy":1.8,"inaccuracies":0,"mistakes":0,"blunders":1},{"player":"b","accuracy":100.0,"inaccuracies":0,"mistakes":0,"blunders":0}],"turning_points":[0]}', 1798188513247);
INSERT INTO public.seats VALUES ('XrF2JsWi3Zwq8u2w', 0, 3095068072600223312, NULL, 0, 1500, 1658.113883008419);
INSERT INTO public.seats VALUES ('XrF2JsWi3Zwq8u2w', 1, 2597882587463654382, NULL, 0, 1500, 1341.886116991581);
INSERT INTO public.seats VALUES ('ucPZlmRvvNfoXsLv', 0, 2597882587463654382, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('ucPZlmRvvNfoXsLv', 1, 3095068072600223312, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('RRUPKfnTA4B4GVyG', 0, 3095068072600223312, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('RRUPKfnTA4B4GVyG', 2, 9100297719394678776, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('RRUPKfnTA4B4GVyG', 1, 2597882587463654382, 'Zoë', 0, NULL, NULL);
INSERT INTO public.seats VALUES ('t6nG21MAr5bsE1Zx', 0, 3095068072600223312, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('t6nG21MAr5bsE1Zx', 1, 2597882587463654382, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('x1ZfMGTprW7Kh3Sf', 0, 3095068072600223312, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('x1ZfMGTprW7Kh3Sf', 1, NULL, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('5Lr7uYfUHzzGuugj', 0, 3095068072600223312, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('5Lr7uYfUHzzGuugj', 1, NULL, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('u0v37hNaM4lNKthU', 0, 2597882587463654382, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('u0v37hNaM4lNKthU', 1, 3095068072600223312, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('h4ivasOwwMjqFzkm', 0, 3095068072600223312, NULL, 0, NULL, NULL);
INSERT INTO public.seats VALUES ('h4ivasOwwMjqFzkm', 1, 3095068072600223312, NULL, 0, NULL, NULL);
INSERT INTO public.sessions VALUES ('bZueyuVrns8XHtyaezwsVkaM2rnodmn0g8lS2lsqeMA=', 3095068072600223312, 1798188512798);
INSERT INTO public.sessions VALUES ('1GpMc6vSgaMQVtqTK4DpZwTHwtQt8wznptgrtQMgCK8=', 2597882587463654382, 1798188512843);
INSERT INTO public.sessions VALUES ('O8CPUGqV+OlBbPmCrcPPVfYSQt2aHxICvOyJp/owXxo=', 9100297719394678776, 1798188512880);
INSERT INTO public.sessions VALUES ('OfPbH41JULb6p38cFSFHSLC5uFxT3WF/poVCnLYfI9k=', 228057688703491324, 1798188513015);
INSERT INTO public.sessions VALUES ('uZIs5KM+hzX0/yE71SEmB6Ifzesx4WFjDXRngmOg4ok=', 2597882587463654382, 1798188513128);
INSERT INTO public.sessions VALUES ('M4tuxDgHL0sCCcYHhdvQRHOqdbH632T7CGVDzcEzxpM=', 3095068072600223312, 1798188514334);
INSERT INTO public.users VALUES (3095068072600223312, 'ann', 'ann', '$argon2id$v=19$m=19456,t=2,p=1$i98y+qCrkCeeNVtUqk0QvA$EqLa4Xyzl7XtkCiU8N9UHyej2EFMHiqdwUCUBH5vzi0', 0, 1798188512795, 0);
INSERT INTO public.users VALUES (2597882587463654382, 'ben', 'ben', '$argon2id$v=19$m=19456,t=2,p=1$TyxvwQGSYlcmiPRrdtGsZg$AJcsO4+EuSCzfO4vJ9J9K166IPoMOGLDRxPQ7m+lRlo', 0, 1798188512840, 0);
INSERT INTO public.users VALUES (9100297719394678776, 'bot', 'bot', '$argon2id$v=19$m=19456,t=2,p=1$2MtlLElDZRMSn31DaJgVMw$1SQ41KJSig10pw2ZSYvXjQWYYxrq68//1QXUk2CLG3s', 0, 1798188512879, 1);
INSERT INTO public.users VALUES (228057688703491324, 'Guest 9514', NULL, NULL, 0, 1798188513015, 0);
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
