-- A database as version 2 wrote it. It must open for ever, so it never changes.
PRAGMA application_id = 1397445209;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE batches (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        at INTEGER NOT NULL,
        entries TEXT NOT NULL,
        PRIMARY KEY (room, at)
    ) WITHOUT ROWID;
INSERT INTO "batches" VALUES('5d3b29d3b39146dbafd2',0,'["flip b0", "value b0 3"]');
INSERT INTO "batches" VALUES('cd6ad59229e199b1d78d',0,'[{"set": {"game": "survive", "options": {"players": 1, "boats": 0, "sinking": "players", "hunters": "nearest", "volcano": "ends"}, "turn": 1, "boats_to_place": 0, "tiles": {"F3": "beach", "F4": "forest"}, "backs": {"beach": {"shark": 3, "whale": 3, "boat": 1, "dolphin": 3, "wind": 2, "move-serpent": 1, "move-shark": 1, "move-whale": 1, "repel-shark": 1}, "forest": {"shark": 2, "whale": 2, "boat": 3, "whirlpool": 2, "dolphin": 1, "move-serpent": 1, "move-shark": 1, "move-whale": 1, "repel-shark": 1, "repel-whale": 2}, "mountain": {"shark": 1, "whirlpool": 4, "volcano": 1, "repel-shark": 1, "repel-whale": 1}}, "pawns": {"b0": {"at": "F3", "aboard": false, "value": null}}, "boats": ["E2"], "serpents": [], "sharks": [], "whales": [], "squids": [], "dolphins": [], "whirlpools": [], "hands": [["wind"]]}}]');
INSERT INTO "batches" VALUES('cd6ad59229e199b1d78d',1,'["flip b0"]');
INSERT INTO "batches" VALUES('cd6ad59229e199b1d78d',2,'["value b0 3"]');
INSERT INTO "batches" VALUES('d81cea8ac0e7fb8eb0b0',0,'["end"]');
INSERT INTO "batches" VALUES('f281c55a6e992e3ed782',0,'["end"]');
INSERT INTO "batches" VALUES('f281c55a6e992e3ed782',1,'["end"]');
INSERT INTO "batches" VALUES('f281c55a6e992e3ed782',2,'["end"]');
INSERT INTO "batches" VALUES('f281c55a6e992e3ed782',3,'["end"]');
INSERT INTO "batches" VALUES('f281c55a6e992e3ed782',4,'["end"]');
INSERT INTO "batches" VALUES('f281c55a6e992e3ed782',5,'["end"]');
INSERT INTO "batches" VALUES('f281c55a6e992e3ed782',6,'["end"]');
INSERT INTO "batches" VALUES('f281c55a6e992e3ed782',7,'["end"]');
INSERT INTO "batches" VALUES('f281c55a6e992e3ed782',8,'["end"]');
INSERT INTO "batches" VALUES('f281c55a6e992e3ed782',9,'["end"]');
INSERT INTO "batches" VALUES('f281c55a6e992e3ed782',10,'["end"]');
INSERT INTO "batches" VALUES('f281c55a6e992e3ed782',11,'["end"]');
INSERT INTO "batches" VALUES('f281c55a6e992e3ed782',12,'["end"]');
INSERT INTO "batches" VALUES('f281c55a6e992e3ed782',13,'["end"]');
INSERT INTO "batches" VALUES('f281c55a6e992e3ed782',14,'["end"]');
INSERT INTO "batches" VALUES('f281c55a6e992e3ed782',15,'["end"]');
INSERT INTO "batches" VALUES('f281c55a6e992e3ed782',16,'["end"]');
INSERT INTO "batches" VALUES('f281c55a6e992e3ed782',17,'["end"]');
INSERT INTO "batches" VALUES('f281c55a6e992e3ed782',18,'["end"]');
INSERT INTO "batches" VALUES('f281c55a6e992e3ed782',19,'["end"]');
CREATE TABLE device_tokens (
        device TEXT NOT NULL,
        digest TEXT NOT NULL,
        sealed BLOB NOT NULL,
        added REAL NOT NULL,
        PRIMARY KEY (device, digest)
    ) WITHOUT ROWID;
INSERT INTO "device_tokens" VALUES('bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83','cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c',X'1240164D51DABB441CD3F7A7F05337CEBECA4A0F6B0F961E20037023C67015A9',1798206910.57611);
INSERT INTO "device_tokens" VALUES('bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83','dfb417454d7432715ecfaa33d89abdaba4457c3b2cbd85a4a20620d0cd806da6',X'176453D5ACA75D5FDE4C7656D7D351A676A107B57E7353E1B57137836ABF914E',1.79820691057610845568e+09);
INSERT INTO "device_tokens" VALUES('bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83','fbbbb6de2aa74c3c9570d2d8db1de31eadb66113c96034a7adb21243754d7683',X'B2682B169CCBCABDED5B69C2983F4383E39D19D64FD25EE0C31CC0569877AA42',1.79820691057610940934e+09);
CREATE TABLE holders (
        digest TEXT NOT NULL,
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        PRIMARY KEY (digest, room)
    ) WITHOUT ROWID;
INSERT INTO "holders" VALUES('352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9','5d3b29d3b39146dbafd2');
INSERT INTO "holders" VALUES('84e0c0eafaa95a34c293f278ac52e45ce537bab5e752a00e6959a13ae103b65a','5d3b29d3b39146dbafd2');
INSERT INTO "holders" VALUES('6b6571e6016b9db3d8671594e44e6facc22c2bc9c0e2f536dd88d0d948a0b5f5','82e08a0acc7d0042bbbf');
INSERT INTO "holders" VALUES('f8fdfb8e6f6b43cd51abda04c252d111cbf69c5c90a8cc804d63174ed56fd231','82e08a0acc7d0042bbbf');
INSERT INTO "holders" VALUES('fbbbb6de2aa74c3c9570d2d8db1de31eadb66113c96034a7adb21243754d7683','82e08a0acc7d0042bbbf');
INSERT INTO "holders" VALUES('352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9','cd6ad59229e199b1d78d');
INSERT INTO "holders" VALUES('84e0c0eafaa95a34c293f278ac52e45ce537bab5e752a00e6959a13ae103b65a','cd6ad59229e199b1d78d');
INSERT INTO "holders" VALUES('1f8b2694dfdf395fd3035e00b5cfa3771dda4afb60e87385304dbf2641de6409','d81cea8ac0e7fb8eb0b0');
INSERT INTO "holders" VALUES('c686eb7a5aa93724ba25dace506c8644ae3258ab2c7d734c0e4617b8e9af2aaa','d81cea8ac0e7fb8eb0b0');
INSERT INTO "holders" VALUES('dfb417454d7432715ecfaa33d89abdaba4457c3b2cbd85a4a20620d0cd806da6','d81cea8ac0e7fb8eb0b0');
INSERT INTO "holders" VALUES('364518f17a78834aacbb60ad4f73992a38f15d28079f39d8b28f9a1dcfb39f0e','e0423ce68976ccea7a93');
INSERT INTO "holders" VALUES('4e7795913d1479ee869c344ed8713307ae388e8f76e8508a073dbff3ed898f5c','e0423ce68976ccea7a93');
INSERT INTO "holders" VALUES('a0f8c6a2fb35fe3f049fdc96ff568b12481da05a25165f942a0de607df4f2a19','e0423ce68976ccea7a93');
INSERT INTO "holders" VALUES('f3e10de6aec4504049c108f2151a825e70badd021fef601a0a8936d35152abe8','e0423ce68976ccea7a93');
INSERT INTO "holders" VALUES('352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9','f281c55a6e992e3ed782');
INSERT INTO "holders" VALUES('84e0c0eafaa95a34c293f278ac52e45ce537bab5e752a00e6959a13ae103b65a','f281c55a6e992e3ed782');
INSERT INTO "holders" VALUES('8a83665f3798727f14f92ad0e6c99fdab08ee731d6cd644c131223fd2f4fed2a','f281c55a6e992e3ed782');
CREATE TABLE removed_results (
        digest TEXT NOT NULL,
        room TEXT NOT NULL,
        game TEXT NOT NULL,
        won INTEGER NOT NULL,
        ended REAL NOT NULL,
        PRIMARY KEY (digest, room)
    ) WITHOUT ROWID;
INSERT INTO "removed_results" VALUES('cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c','0d09a5fd730647ebba36','survive',0,1.79820691028034877778e+09);
INSERT INTO "removed_results" VALUES('d5d87b6bf0d7038270b3c776d288e6b069ac4d9a3455836205abc283c47cb80f','0d09a5fd730647ebba36','survive',0,1.79820691028034877778e+09);
CREATE TABLE rooms (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        options TEXT NOT NULL,
        seating TEXT NOT NULL,
        created REAL NOT NULL,
        updated REAL NOT NULL,
        revision INTEGER NOT NULL,
        turn INTEGER NOT NULL,
        to_move INTEGER,
        result TEXT,
        bot_due INTEGER NOT NULL
    );
INSERT INTO "rooms" VALUES('f281c55a6e992e3ed782','islet','{"players": 2, "chaining": true, "easy": false}','{"seats": [{"kind": "human", "name": "\u00d1and\u00fa", "digest": "84e0c0eafaa95a34c293f278ac52e45ce537bab5e752a00e6959a13ae103b65a"}, {"kind": "human", "name": "", "digest": "8a83665f3798727f14f92ad0e6c99fdab08ee731d6cd644c131223fd2f4fed2a"}], "host": "352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9", "invitations": ["2c214615e24f1d0bf390f17617b8504e0da21fef6c4eabab64b638110ca1bdb7"], "manual": false, "hints": true, "asking": true, "chosen_seed": true, "label": "finished", "rematch": null}',1.79816631450510859492e+09,1.79816631829725027081e+09,20,21,NULL,'{"winners": [0, 1], "heights": [[], []]}',0);
INSERT INTO "rooms" VALUES('5d3b29d3b39146dbafd2','survive','{"players": 3, "boats": 0, "sinking": "players", "hunters": "nearest", "volcano": "ends"}','{"seats": [{"kind": "human", "name": "", "digest": "84e0c0eafaa95a34c293f278ac52e45ce537bab5e752a00e6959a13ae103b65a"}, {"kind": "open", "name": "", "digest": ""}, {"kind": "greedy", "name": "", "digest": ""}], "host": "352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9", "invitations": ["2c214615e24f1d0bf390f17617b8504e0da21fef6c4eabab64b638110ca1bdb7"], "manual": false, "hints": true, "asking": true, "chosen_seed": false, "label": "mixed", "rematch": null}',1.79816631855149126049e+09,1.79816631864996623996e+09,1,1,0,NULL,0);
INSERT INTO "rooms" VALUES('cd6ad59229e199b1d78d','survive','{"players": 1, "boats": 0, "sinking": "players", "hunters": "nearest", "volcano": "ends"}','{"seats": [{"kind": "human", "name": "", "digest": "84e0c0eafaa95a34c293f278ac52e45ce537bab5e752a00e6959a13ae103b65a"}], "host": "352302489bc2fcf025cf00cda8308033f97ac87712ce90b4d7cd72c58e4c3af9", "invitations": ["2c214615e24f1d0bf390f17617b8504e0da21fef6c4eabab64b638110ca1bdb7"], "manual": true, "hints": true, "asking": true, "chosen_seed": false, "label": "manual", "rematch": null}',1.79816631870580506324e+09,1.79816631894550538065e+09,3,1,0,NULL,0);
INSERT INTO "rooms" VALUES('e0423ce68976ccea7a93','islet','{"players": 3, "chaining": true, "easy": false}','{"seats": [{"kind": "human", "name": "", "digest": "364518f17a78834aacbb60ad4f73992a38f15d28079f39d8b28f9a1dcfb39f0e", "invited": false, "lent_by": null, "resigned": false}, {"kind": "human", "name": "", "digest": "a0f8c6a2fb35fe3f049fdc96ff568b12481da05a25165f942a0de607df4f2a19", "invited": false, "lent_by": null, "resigned": false}, {"kind": "human", "name": "", "digest": "f3e10de6aec4504049c108f2151a825e70badd021fef601a0a8936d35152abe8", "invited": false, "lent_by": null, "resigned": false}], "host": "4e7795913d1479ee869c344ed8713307ae388e8f76e8508a073dbff3ed898f5c", "invitations": ["159ecbd7fdaba053b9cd86db9c520407f67fd9b0f505d0b1e17af58ba5fa5860"], "manual": false, "hints": true, "asking": true, "chosen_seed": true, "label": "", "rematch": null, "invitation_round": 0, "hints_among_rivals": false, "origin": "", "handovers": [], "conceded": false, "first": ""}',1.79820690768189859389e+09,1.79820690768219852446e+09,0,1,0,NULL,0);
INSERT INTO "rooms" VALUES('d81cea8ac0e7fb8eb0b0','islet','{"players": 3, "chaining": true, "easy": false}','{"seats": [{"kind": "open", "name": "", "digest": "", "invited": false, "lent_by": {"kind": "human", "name": "Norte", "digest": "dfb417454d7432715ecfaa33d89abdaba4457c3b2cbd85a4a20620d0cd806da6", "invited": false, "lent_by": null, "resigned": false}, "resigned": false}, {"kind": "human", "name": "Este", "digest": "1f8b2694dfdf395fd3035e00b5cfa3771dda4afb60e87385304dbf2641de6409", "invited": true, "lent_by": null, "resigned": false}, {"kind": "open", "name": "", "digest": "", "invited": false, "lent_by": null, "resigned": false}], "host": "c686eb7a5aa93724ba25dace506c8644ae3258ab2c7d734c0e4617b8e9af2aaa", "invitations": [], "manual": false, "hints": true, "asking": true, "chosen_seed": false, "label": "lent", "rematch": null, "invitation_round": 1, "hints_among_rivals": true, "origin": "position", "handovers": [{"number": 0, "seat": 2, "step": 1, "name": "Oeste", "digest": "704525010d5b42488b266c70053e12c58a22cde37992c029ee501d0be6ac69a4", "was_host": false, "to": "open"}, {"number": 1, "seat": 0, "step": 1, "name": "Norte", "digest": "dfb417454d7432715ecfaa33d89abdaba4457c3b2cbd85a4a20620d0cd806da6", "was_host": false, "to": "open"}], "conceded": false, "first": ""}',1.79820690825094413756e+09,1.79820690860686683652e+09,1,2,1,NULL,0);
INSERT INTO "rooms" VALUES('82e08a0acc7d0042bbbf','islet','{"players": 2, "chaining": true, "easy": false}','{"seats": [{"kind": "human", "name": "Norte", "digest": "fbbbb6de2aa74c3c9570d2d8db1de31eadb66113c96034a7adb21243754d7683", "invited": false, "lent_by": null, "resigned": true}, {"kind": "human", "name": "Sur", "digest": "6b6571e6016b9db3d8671594e44e6facc22c2bc9c0e2f536dd88d0d948a0b5f5", "invited": false, "lent_by": null, "resigned": false}], "host": "f8fdfb8e6f6b43cd51abda04c252d111cbf69c5c90a8cc804d63174ed56fd231", "invitations": ["7c549120e2bacaa6ebc15a0eb43435454b423cb19bf029b09e2dc537d3fe2269"], "manual": false, "hints": true, "asking": true, "chosen_seed": false, "label": "given up", "rematch": null, "invitation_round": 0, "hints_among_rivals": false, "origin": "", "handovers": [], "conceded": true, "first": "chosen"}',1.79820690892688131337e+09,1.79820690898663091664e+09,1,1,NULL,'{"winners": [1], "heights": [[], []]}',0);
CREATE TABLE starts (
        room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
        record TEXT NOT NULL
    );
INSERT INTO "starts" VALUES('f281c55a6e992e3ed782','{"format": 1, "seed": "1", "start": {"game": "islet", "options": {"players": 2, "chaining": true, "easy": false}, "turn": 1, "last_turn": null, "idle": 0, "tiles": {"0,0": {"tile": "clay-branches", "height": 1, "egg": null}, "1,0": {"tile": "clay-flowers", "height": 1, "egg": null}, "2,0": {"tile": "sand-branches", "height": 1, "egg": null}, "0,1": {"tile": "sand-flowers", "height": 1, "egg": null}, "1,1": {"tile": "sand-branches", "height": 1, "egg": null}, "2,1": {"tile": "sand-branches", "height": 1, "egg": null}}, "seats": [{"bird": null, "reserve": ["clay-flowers", "clay-leaves", "sand-leaves", "water-branches"], "cards": {}, "secured": {}, "free_eggs": 10}, {"bird": null, "reserve": ["clay-flowers", "clay-leaves", "sand-branches", "water-branches"], "cards": {}, "secured": {}, "free_eggs": 10}], "bag": {"clay-branches": 9, "clay-flowers": 7, "clay-leaves": 8, "sand-branches": 6, "sand-flowers": 9, "sand-leaves": 9, "water-branches": 8, "water-flowers": 10, "water-leaves": 10}}, "moves": []}');
INSERT INTO "starts" VALUES('5d3b29d3b39146dbafd2','{"format": 1, "seed": "199876426886763705751694037913471344666", "start": {"game": "survive", "options": {"players": 3, "boats": 0, "sinking": "players", "hunters": "nearest", "volcano": "ends"}, "turn": 1, "boats_to_place": 0, "tiles": {"D4": "forest", "D5": "forest", "D6": "mountain", "D7": "beach", "E4": "forest", "E5": "beach", "E6": "beach", "E7": "beach", "E8": "forest", "F3": "mountain", "F4": "beach", "F5": "beach", "F6": "forest", "F7": "mountain", "F8": "mountain", "F9": "forest", "F10": "beach", "G3": "forest", "G4": "forest", "G5": "forest", "G7": "beach", "G8": "forest", "G9": "forest", "H3": "forest", "H4": "forest", "H5": "beach", "H6": "beach", "H7": "forest", "H8": "mountain", "H9": "forest", "H10": "mountain", "I4": "forest", "I5": "mountain", "I6": "beach", "I7": "mountain", "I8": "beach", "J4": "beach", "J5": "beach", "J6": "beach", "J7": "beach"}, "backs": {"beach": {"shark": 3, "whale": 3, "boat": 1, "dolphin": 3, "wind": 2, "move-serpent": 1, "move-shark": 1, "move-whale": 1, "repel-shark": 1}, "forest": {"shark": 2, "whale": 2, "boat": 3, "whirlpool": 2, "dolphin": 1, "move-serpent": 1, "move-shark": 1, "move-whale": 1, "repel-shark": 1, "repel-whale": 2}, "mountain": {"shark": 1, "whirlpool": 4, "volcano": 1, "repel-shark": 1, "repel-whale": 1}}, "pawns": {"b0": {"at": "H6", "aboard": false, "value": null}, "b1": {"at": "F8", "aboard": false, "value": null}, "b2": {"at": "I6", "aboard": false, "value": null}, "b3": {"at": "H10", "aboard": false, "value": null}, "b4": {"at": "F4", "aboard": false, "value": null}, "b5": {"at": "G3", "aboard": false, "value": null}, "b6": {"at": "E8", "aboard": false, "value": null}, "b7": {"at": "D5", "aboard": false, "value": null}, "b8": {"at": "H3", "aboard": false, "value": null}, "b9": {"at": "H9", "aboard": false, "value": null}, "g0": {"at": "I5", "aboard": false, "value": null}, "g1": {"at": "J7", "aboard": false, "value": null}, "g2": {"at": "H7", "aboard": false, "value": null}, "g3": {"at": "D7", "aboard": false, "value": null}, "g4": {"at": "D6", "aboard": false, "value": null}, "g5": {"at": "J5", "aboard": false, "value": null}, "g6": {"at": "E5", "aboard": false, "value": null}, "g7": {"at": "G7", "aboard": false, "value": null}, "g8": {"at": "H5", "aboard": false, "value": null}, "g9": {"at": "D4", "aboard": false, "value": null}, "r0": {"at": "F3", "aboard": false, "value": null}, "r1": {"at": "G8", "aboard": false, "value": null}, "r2": {"at": "H8", "aboard": false, "value": null}, "r3": {"at": "F9", "aboard": false, "value": null}, "r4": {"at": "I8", "aboard": false, "value": null}, "r5": {"at": "E7", "aboard": false, "value": null}, "r6": {"at": "J4", "aboard": false, "value": null}, "r7": {"at": "I7", "aboard": false, "value": null}, "r8": {"at": "H4", "aboard": false, "value": null}, "r9": {"at": "G9", "aboard": false, "value": null}, "y0": {"at": "F10", "aboard": false, "value": null}, "y1": {"at": "E6", "aboard": false, "value": null}, "y2": {"at": "F6", "aboard": false, "value": null}, "y3": {"at": "G5", "aboard": false, "value": null}, "y4": {"at": "G4", "aboard": false, "value": null}, "y5": {"at": "I4", "aboard": false, "value": null}, "y6": {"at": "F7", "aboard": false, "value": null}, "y7": {"at": "F5", "aboard": false, "value": null}, "y8": {"at": "J6", "aboard": false, "value": null}, "y9": {"at": "E4", "aboard": false, "value": null}}, "boats": [], "serpents": ["B1", "C11", "G6", "K1", "L10"], "sharks": [], "whales": [], "squids": [], "dolphins": [], "whirlpools": [], "hands": [[], [], []]}, "moves": []}');
INSERT INTO "starts" VALUES('cd6ad59229e199b1d78d','{"format": 1, "manual": true, "seed": "336655798429429216960435199735274350702", "start": {"game": "survive", "options": {"players": 1, "boats": 0, "sinking": "players", "hunters": "nearest", "volcano": "ends"}, "turn": 1, "boats_to_place": 0, "tiles": {"F3": "beach", "F4": "forest"}, "backs": {"beach": {"shark": 3, "whale": 3, "boat": 1, "dolphin": 3, "wind": 2, "move-serpent": 1, "move-shark": 1, "move-whale": 1, "repel-shark": 1}, "forest": {"shark": 2, "whale": 2, "boat": 3, "whirlpool": 2, "dolphin": 1, "move-serpent": 1, "move-shark": 1, "move-whale": 1, "repel-shark": 1, "repel-whale": 2}, "mountain": {"shark": 1, "whirlpool": 4, "volcano": 1, "repel-shark": 1, "repel-whale": 1}}, "pawns": {"b0": {"at": "F3", "aboard": false, "value": null}}, "boats": ["E2"], "serpents": [], "sharks": [], "whales": [], "squids": [], "dolphins": [], "whirlpools": [], "hands": [[]]}, "moves": []}');
INSERT INTO "starts" VALUES('e0423ce68976ccea7a93','{"format": 1, "seed": "1", "start": {"game": "islet", "options": {"players": 3, "chaining": true, "easy": false}, "turn": 1, "last_turn": null, "idle": 0, "tiles": {"0,0": {"tile": "clay-branches", "height": 1, "egg": null}, "1,0": {"tile": "clay-flowers", "height": 1, "egg": null}, "2,0": {"tile": "sand-branches", "height": 1, "egg": null}, "0,1": {"tile": "sand-flowers", "height": 1, "egg": null}, "1,1": {"tile": "sand-branches", "height": 1, "egg": null}, "2,1": {"tile": "sand-branches", "height": 1, "egg": null}}, "seats": [{"bird": null, "reserve": ["clay-flowers", "clay-leaves", "sand-leaves", "water-branches"], "cards": {}, "secured": {}, "free_eggs": 8}, {"bird": null, "reserve": ["clay-flowers", "clay-leaves", "sand-branches", "water-branches"], "cards": {}, "secured": {}, "free_eggs": 8}, {"bird": null, "reserve": ["clay-leaves", "clay-leaves", "water-flowers", "water-leaves"], "cards": {}, "secured": {}, "free_eggs": 8}], "bag": {"clay-branches": 9, "clay-flowers": 7, "clay-leaves": 6, "sand-branches": 6, "sand-flowers": 9, "sand-leaves": 9, "water-branches": 8, "water-flowers": 9, "water-leaves": 9}}, "moves": []}');
INSERT INTO "starts" VALUES('d81cea8ac0e7fb8eb0b0','{"format": 1, "seed": "282646494648272515394693071816552899141", "start": {"game": "islet", "options": {"players": 3, "chaining": true, "easy": false}, "turn": 1, "last_turn": null, "idle": 0, "tiles": {"0,0": {"tile": "clay-branches", "height": 1, "egg": null}, "1,0": {"tile": "clay-flowers", "height": 1, "egg": null}, "2,0": {"tile": "sand-branches", "height": 1, "egg": null}, "0,1": {"tile": "sand-flowers", "height": 1, "egg": null}, "1,1": {"tile": "sand-branches", "height": 1, "egg": null}, "2,1": {"tile": "sand-branches", "height": 1, "egg": null}}, "seats": [{"bird": null, "reserve": ["clay-flowers", "clay-leaves", "sand-leaves", "water-branches"], "cards": {}, "secured": {}, "free_eggs": 8}, {"bird": null, "reserve": ["clay-flowers", "clay-leaves", "sand-branches", "water-branches"], "cards": {}, "secured": {}, "free_eggs": 8}, {"bird": null, "reserve": ["clay-leaves", "clay-leaves", "water-flowers", "water-leaves"], "cards": {}, "secured": {}, "free_eggs": 8}], "bag": {"clay-branches": 9, "clay-flowers": 7, "clay-leaves": 6, "sand-branches": 6, "sand-flowers": 9, "sand-leaves": 9, "water-branches": 8, "water-flowers": 9, "water-leaves": 9}}, "moves": []}');
INSERT INTO "starts" VALUES('82e08a0acc7d0042bbbf','{"format": 1, "seed": "305343700149445027642770828499085936426", "start": {"game": "islet", "options": {"players": 2, "chaining": true, "easy": false}, "turn": 1, "last_turn": null, "idle": 0, "tiles": {"0,0": {"tile": "sand-branches", "height": 1, "egg": null}, "1,0": {"tile": "sand-flowers", "height": 1, "egg": null}, "2,0": {"tile": "sand-leaves", "height": 1, "egg": null}, "0,1": {"tile": "sand-flowers", "height": 1, "egg": null}, "1,1": {"tile": "clay-flowers", "height": 1, "egg": null}, "2,1": {"tile": "clay-branches", "height": 1, "egg": null}}, "seats": [{"bird": null, "reserve": ["sand-leaves", "water-branches", "water-flowers", "water-leaves"], "cards": {}, "secured": {}, "free_eggs": 10}, {"bird": null, "reserve": ["sand-flowers", "sand-flowers", "sand-leaves", "water-leaves"], "cards": {}, "secured": {}, "free_eggs": 10}], "bag": {"clay-branches": 9, "clay-flowers": 9, "clay-leaves": 10, "sand-branches": 9, "sand-flowers": 6, "sand-leaves": 7, "water-branches": 9, "water-flowers": 9, "water-leaves": 8}}, "moves": []}');
CREATE INDEX rooms_with_a_bot_due ON rooms (id) WHERE bot_due;
CREATE INDEX holders_by_room ON holders (room);
CREATE INDEX device_tokens_by_digest ON device_tokens (digest);
COMMIT;
