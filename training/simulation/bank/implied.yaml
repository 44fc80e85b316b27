# Model-written and model-labelled.
- name: phone_case_finder
  description: Find a case for a mobile phone.
  openers: ["need a case for my phone", "looking for a phone cover", "can you help me pick a case"]
  slots:
    maker: {type: enum, description: Phone manufacturer, called: [make], ask: ["Who makes your phone?", "Which phone is it?"], say: ["my phone's made by {}", "it's for a {} handset", "I'm on {}"], add: [], values: {apple: [iPhone], samsung: [Galaxy], google: [Pixel], motorola: [Moto]}, implied: {apple: ["it's the 15 Pro Max", "it's the one with Siri"], samsung: ["I've got an S24 Ultra"], google: ["it's a Pixel 8a"], motorola: ["it's a Razr"]}}
    protection: {type: enum, description: Level of protection, called: [protection], ask: ["How tough should it be?", "How much protection?"], say: ["I want a {} case", "something {}", "go {}"], add: [], values: {slim: [thin, minimal], standard: [ordinary, regular], rugged: [heavy-duty, armoured]}, implied: {slim: ["it has to slip into tight jeans"], standard: ["just the odd knock off the sofa"], rugged: ["I work on scaffolding", "like an OtterBox"]}}
    colours: {type: enum, multiple: true, description: Acceptable colours, called: [colour], ask: ["What colours?", "Any colour in mind?"], say: ["I like {}", "show me {}", "{} would be nice"], add: ["in {}"], values: {black: [jet], blue: [navy, cobalt], red: [crimson, scarlet], green: [olive, sage], clear: [transparent]}, implied: {clear: ["I want to see the phone through it"], red: ["the colour of a fire engine"]}}
    card_slots: {type: boolean, description: Holds cards, called: [card holder], ask: ["Want card slots?", "Should it hold cards?"], implied: {"yes": ["I want to leave my wallet at home", "my Oyster needs to go in it", "somewhere for my licence"], "no": ["I carry a purse anyway", "all my cards are on the phone", "no pockets on it"]}}
    wireless: {type: boolean, description: Must allow wireless charging, called: [wireless charging], ask: ["Do you charge wirelessly?", "Need wireless charging?"], implied: {"yes": ["I use MagSafe", "it sits on a pad overnight", "my car has a Qi tray"], "no": ["I always plug in", "cable only for me", "I don't own a pad"]}}
    max_price: {type: number, range: [8, 70], money: true, description: Price cap, called: [budget], ask: ["Budget?", "Top price?"], say: ["no more than {}", "up to {}", "I've got {} to spend"], add: ["under {}"]}
    ship_to: {type: text, pool: postcode, description: Delivery postcode, called: [postcode], ask: ["Postcode?", "Where's it going?"], say: ["ship to {}", "I'm in {}", "my zip is {}"], add: []}
  dialogues:
    - |
      U: got a Galaxy S23 and I've smashed two screens this year on building sites || maker=samsung; protection=rugged
      A: Colour?
      U: navy or olive || colours=blue+green
      A: Charge wirelessly?
      U: nope usb-c lead in the van || wireless=no
    - |
      A: Which phone is it?
      U: the 14 Pro, with the dynamic island thing || maker=apple
      A: How much protection?
      U: I hate bulk, want to barely know it's on || protection=slim
      U: and the logo should show through || colours=clear
    - |
      U: pixel 7 || maker=google
      U: needs to hold my bus pass and debit card || card_slots=yes
      U: twenty quid max, any colour || max_price=20; colours=dontcare
    - |
      U: do wallet cases work with MagSafe? || || ask
      A: Not well. You'd have to choose.
      U: I'm not giving up my charging puck, cards can stay in my pocket || wireless=yes; card_slots=no
      A: Budget?
      U: 45 || max_price=45
    - |
      U: It's for my mum. I'm on iPhone but she has a Moto G || maker=motorola
      A: Is she hard on phones?
      U: Not especially, but not careful either. Middle of the road. || protection=standard
      A: This one's black.
      U: Bit gloomy, anything like a postbox or a poppy? || colours=red || another
    - |
      A: Rugged, for Samsung, in black. Right?
      U: I switched to a Pixel last month, otherwise yes || protection=rugged; maker=google; colours=black || refuse
      A: Postcode?
      U: NE6 5TR, order it || ship_to=NE6 5TR || book
      U: when will it come || || ask
    - |
      U: crimson, cobalt or see-through || colours=red+blue+clear
      A: The see-through ones yellow with time.
      U: ew take that off || colours=red+blue
      A: Card slots?
      U: I just use Apple Pay || card_slots=no; maker=apple
    - |
      U: I ordered a thin one but my toddler's started throwing things, can I switch || protection=rugged || change
      A: That's 38, over your budget.
      U: raise it to 40 then || max_price=40
      U: still going to 30312 || ship_to=30312
    - |
      A: Do you charge wirelessly?
      U: there's one of those mats on my nightstand, so || wireless=yes
      A: Slim, standard or rugged?
      U: it's coming rock climbing with me || protection=rugged
      A: Shall I order the Titan?
      U: let me read the reviews first || || refuse
- name: conference_meal_needs
  description: Record a delegate's food and drink needs.
  openers: ["I need to give my meal choices", "about the catering form", "you asked for dietary requirements"]
  slots:
    delegate: {type: text, pool: person, description: Attendee, called: [name], ask: ["Delegate's name?", "Who is this for?"], say: ["I'm {}", "it's for my colleague {}", "the badge says {}"], add: ["for {}"]}
    diet: {type: enum, description: Diet, called: [diet], ask: ["Any particular diet?", "What do you eat?"], say: ["I'm {}", "put me down as {}", "a {} meal"], add: [], values: {omnivore: [meat-eater], vegetarian: [veggie], vegan: [plant-based], pescatarian: [pescetarian], halal: [zabiha], kosher: [glatt]}, implied: {omnivore: ["I eat anything"], vegetarian: ["no meat or fish but cheese is fine"], vegan: ["nothing from an animal"], pescatarian: ["fish yes, meat no"], halal: ["I follow Islamic food rules"], kosher: ["it needs a rabbi's certificate"]}}
    allergens: {type: enum, multiple: true, description: Allergens to avoid, called: [allergies], ask: ["Any allergies?", "Anything you react to?"], say: ["I'm allergic to {}", "keep me away from {}", "I react to {}"], add: [], values: {gluten: [wheat], dairy: [milk, lactose], nuts: [cashews, walnuts], shellfish: [prawns, crab], sesame: [tahini]}, implied: {gluten: ["I'm coeliac"], dairy: ["cheese makes me ill"], nuts: ["one almond and I need my EpiPen"]}}
    hot_drink: {type: enum, description: Drink at breaks, called: [hot drink], ask: ["What do you drink at breaks?", "Tea, coffee or herbal?"], say: ["I drink {}", "{} at the breaks", "mine's {}"], add: [], values: {coffee: [espresso, americano], tea: [Earl Grey, English breakfast], herbal: [peppermint, camomile]}, implied: {coffee: ["I run on flat whites"], tea: ["a mug of PG Tips does me"], herbal: ["I bring my own rooibos usually"]}}
    alcohol: {type: boolean, description: Alcohol is served to them, called: [wine], ask: ["Will you have alcohol?", "Wine with your meal?"], implied: {"yes": ["a glass of Malbec would be lovely", "I won't say no to a beer", "keep the prosecco coming"], "no": ["I'm driving", "I'm expecting", "I've been sober six years"]}}
    gala: {type: boolean, description: Attends the evening dinner, called: [gala dinner], ask: ["Coming to the gala dinner?", "Staying for the evening?"], implied: {"yes": ["I've packed my tux", "save me a seat in the evening", "I wouldn't miss the awards"], "no": ["my train's at five", "I'm only there for the daytime", "I have to be home for the kids' tea"]}}
    arrives: {type: date, looks: ahead, description: First day attending, called: [arrival day], ask: ["Which day do you arrive?", "First day?"], say: ["I get in {}", "I'm there from {}", "my first day is {}"], add: ["from {}"]}
  dialogues:
    - |
      U: Leah Gold here. I'll eat salmon but nothing with legs, and I'm coeliac || delegate=Leah Gold; diet=pescatarian; allergens=gluten
      A: Coming to the gala?
      U: Bought a dress specially || gala=yes
      A: Wine?
      U: I'm five months pregnant || alcohol=no
    - |
      A: Any particular diet?
      U: give me a steak and I'm happy || diet=omnivore
      A: Allergies?
      U: lobster put me in hospital once || allergens=shellfish
      U: pecans too || allergens=shellfish+nuts
    - |
      U: no meat no eggs no honey etc || diet=vegan
      U: chamomile if you have it || hot_drink=herbal
      U: in on the 22nd, flying out before the dinner || arrives=2027-03-22; gala=no
    - |
      U: I'm filling this in for Tariq Hussain, his meat has to be slaughtered the Muslim way and he doesn't touch drink || delegate=Tariq Hussain; diet=halal; alcohol=no
      A: At breaks?
      U: He's never without a cappuccino || hot_drink=coffee
      A: Arriving Monday?
      U: The day after || arrives=2027-03-16 || refuse
    - |
      U: is there sesame in the lunch? || || ask
      A: In the dressing. Are you allergic?
      U: no just curious. its yoghurt and cream that get me || allergens=dairy
      A: Tea or coffee?
      U: anything hot || hot_drink=dontcare
    - |
      A: We have you as vegan, no gala.
      U: I've gone back to eggs and cheese, still no animals. And right, I'm off at four || diet=vegetarian; gala=no || change
      A: Wine at lunch?
      U: A small Chablis wouldn't hurt || alcohol=yes
      U: Ah no, I'll have the car || alcohol=no
    - |
      U: can't have bread or pasta, or hummus because of the tahini || allergens=gluten+sesame
      A: Noted both.
      U: actually the wheat test came back negative, remove that || allergens=sesame
      U: Yorkshire Gold, strong, two sugars || hot_drink=tea
    - |
      A: Name?
      U: Avi Rosen. Sealed meals with a hechsher please || delegate=Avi Rosen; diet=kosher
      A: Evening dinner?
      U: I'm presenting a prize at it so I'd better || gala=yes
      U: How many are coming, 300? || || ask
    - |
      U: cancel my meals for the 18th, I'm now arriving the 19th || arrives=2027-03-19 || cancel
      A: Still at the gala?
      U: I'll be in bed with jet lag || gala=no
      A: And coffee at breaks?
      U: by the bucket || hot_drink=coffee || agree
- name: tv_bundle_chooser
  description: Choose a television package.
  openers: ["I want to sort out a TV package", "what telly deals do you do", "help me choose a TV plan"]
  slots:
    packs: {type: enum, multiple: true, description: Channel packs, called: [packs, channels], ask: ["What do you watch?", "Which packs?"], say: ["we want {}", "include {}", "mostly {}"], add: ["with {}"], values: {SPORT: [football, live matches], KIDS: [cartoons, children's channels], MOVIES: [films, cinema], NEWS: [current affairs], DOCS: [documentaries, nature shows]}, implied: {SPORT: ["I never miss Arsenal"], KIDS: ["we can't live without Peppa Pig"], MOVIES: ["we love a Bond marathon"], NEWS: ["CNN is on all day"], DOCS: ["anything with Attenborough"]}}
    device: {type: enum, description: What it is watched on, called: [device], ask: ["What will you watch on?", "Which device?"], say: ["we watch on a {}", "it'll be on the {}", "I use a {}"], add: [], values: {smart_tv: [smart TV, connected telly], stick: [streaming stick, dongle], console: [games console], tablet: [tab]}, implied: {smart_tv: ["the Bravia has apps built in"], stick: ["we have a Roku"], console: ["it all goes through the Xbox"], tablet: ["I watch on my iPad"]}}
    term: {type: enum, description: Contract length, called: [contract], ask: ["Rolling or annual?", "How long a contract?"], say: ["I'd like the {} contract", "go {}", "the {} deal"], add: [], values: {rolling: [monthly, month to month], annual: [yearly, twelve-month]}, implied: {rolling: ["I might move soon", "I hate being tied in"], annual: ["I'll commit if it's cheaper"]}}
    adFree: {type: boolean, description: Without adverts, called: [ad-free], ask: ["Want it ad-free?", "Remove the adverts?"], implied: {"yes": ["commercials drive me mad", "I'd pay not to be interrupted", "no breaks please"], "no": ["the breaks are when I make tea", "I can put up with ads", "not paying extra to skip them"]}}
    uhd: {type: boolean, description: Ultra HD picture, called: [4K], ask: ["Want Ultra HD?", "Add 4K?"], implied: {"yes": ["I want the most from my new OLED", "sharpest picture you've got", "2160p please"], "no": ["our set is ancient", "I can't tell the difference", "1080 is plenty"]}}
    screens: {type: integer, range: [1, 5], description: Simultaneous streams, called: [screens], ask: ["How many screens at once?", "How many streams?"], say: ["{} screens", "{} of us watch at once", "we need {} streams"], add: []}
    go_live: {type: date, looks: ahead, description: Start date, called: [start date], ask: ["Start when?", "When should it begin?"], say: ["switch it on {}", "start {}", "I want it by {}"], add: ["from {}"]}
  dialogues:
    - |
      U: I need the Premier League and the twins need Bluey || packs=SPORT+KIDS
      A: What will you watch on?
      U: Fire Stick || device=stick
      A: Rolling or annual?
      U: our lease is up in June so can't commit || term=rolling
    - |
      A: What do you watch?
      U: Westerns, Hitchcock, that sort of thing. Can't abide football. || packs=MOVIES
      A: Ad-free?
      U: Nothing worse than a soap advert in the middle of Psycho || adFree=yes
      A: 4K?
      U: With my eyes? Wasted. || uhd=no
    - |
      U: ps5 || device=console
      U: nba and ufc, just me watching || packs=SPORT; screens=1
      U: on by saturday for the fight || go_live=2027-03-13 || book
    - |
      U: Our youngest has left for uni so the Disney Junior stuff can go, keep Sky News and Discovery || packs=NEWS+DOCS || change
      A: Still four screens?
      U: Just me and him now, one each || screens=2
      A: Twelve months saves 20%.
      U: We're not going anywhere, do it || term=annual || agree
    - |
      U: does it work on Chromecast || || ask
      A: Yes. Is that what you have?
      U: no my brother does. I'd use the app on the LG itself || device=smart_tv
      A: Ultra HD?
      U: didn't buy 75 inches to look at pixels || uhd=yes
    - |
      A: Movies and news, ad-free, for 42 a month.
      U: packs are right but too dear, I'll sit through the commercials || packs=MOVIES+NEWS; adFree=no || refuse
      A: Then 35.
      U: better. from the 1st || go_live=2027-04-01 || agree
      U: oh add the golf for my dad || packs=MOVIES+NEWS+SPORT
    - |
      U: mostly Blue Planet and history stuff in bed on a Galaxy Tab || packs=DOCS; device=tablet
      A: Contract?
      U: no strong feelings || term=dontcare
      A: Shall I set it up?
      U: after payday, not now || || refuse
    - |
      U: cancel my package, season's nearly over || || cancel
      A: You could go to a plan you can quit any time instead.
      U: hm ok that then || term=rolling || agree, change
      U: swap the rugby for the new releases, Oscars stuff || packs=MOVIES
    - |
      A: How many screens?
      U: lounge, kitchen and both bedrooms || screens=4
      A: Which packs?
      U: Paw Patrol and Question Time, that's our life || packs=KIDS+NEWS
      U: my son keeps clicking on toy ads so get rid of those || adFree=yes
- name: mattress_adviser
  description: Recommend a mattress.
  openers: ["I need a new mattress", "ours is done for, time for a new mattress", "help me choose something to sleep on"]
  slots:
    position: {type: enum, description: Sleeping position, called: [position], ask: ["How do you sleep?", "Side, back or front?"], say: ["I sleep on my {}", "I'm a {} sleeper", "usually on my {}"], add: [], values: {side: [left side, right side], back: [spine], front: [stomach, tummy]}, implied: {side: ["I curl up in a ball"], back: ["I lie facing the ceiling"], front: ["I sleep face down"]}}
    feel: {type: enum, description: Firmness, called: [firmness], ask: ["How firm?", "What feel do you like?"], say: ["I like it {}", "something {}", "a {} feel"], add: [], values: {soft: [plush, squashy], medium: [in-between], firm: [hard, orthopaedic]}, implied: {soft: ["I want to sink into a cloud"], medium: ["Goldilocks, not too much either way"], firm: ["I sleep best on the floor"]}}
    build: {type: enum, description: Construction, called: [type], ask: ["Foam, sprung or latex?", "What construction?"], say: ["I'd like {}", "make it {}", "{} suits me"], add: [], values: {foam: [memory foam], sprung: [pocket springs, coils], latex: [natural rubber]}, implied: {foam: ["something like a Tempur"], sprung: ["the traditional bouncy kind"], latex: ["like a Dunlopillo"]}}
    shared: {type: boolean, description: Two people sleep on it, called: [sharing], ask: ["Do you share the bed?", "Is it for two?"], implied: {"yes": ["my husband tosses and turns", "my girlfriend steals the covers", "there's two of us in it"], "no": ["I live alone", "it's all mine", "it's for my son's bunk"]}}
    cooling: {type: boolean, description: Cooling layer wanted, called: [cooling], ask: ["Want a cooling layer?", "Do you sleep hot?"], implied: {"yes": ["I wake up drenched", "I get hot flushes", "the bedroom's an oven"], "no": ["I'm always freezing", "I wear socks to bed", "heat's never bothered me"]}}
    take_old: {type: boolean, description: Old mattress removed, called: [removal], ask: ["Shall we take the old one?", "Need the old one removed?"], implied: {"yes": ["I've no way to get to the tip", "I never want to see the old one again", "haul the old one off"], "no": ["the old one's going in the spare room", "my nephew's having the old one", "there isn't an old one"]}}
    budget: {type: number, range: [200, 2000], money: true, description: Most to spend, called: [budget], ask: ["Budget?", "What can you spend?"], say: ["up to {}", "I've saved {}", "keep it below {}"], add: ["under {}"]}
    delivery: {type: date, looks: ahead, description: Delivery day, called: [delivery day], ask: ["Deliver when?", "Which day?"], say: ["deliver {}", "I'm home {}", "bring it {}"], add: ["for {}"]}
  dialogues:
    - |
      U: My wife says I snore because I lie flat looking at the ceiling, and we both roast at night || position=back; shared=yes; cooling=yes
      A: How firm?
      U: Like a plank || feel=firm
      A: Budget?
      U: A grand || budget=1000
    - |
      A: How do you sleep?
      U: foetal position || position=side
      A: Construction?
      U: the stuff that keeps your handprint || build=foam
      A: Take the old one?
      U: the dog's inheriting it || take_old=no
    - |
      U: first flat, just me, nothing to get rid of || shared=no; take_old=no
      U: marshmallow vibes || feel=soft
      U: 350 max, get keys friday so then || budget=350; delivery=2027-03-12
    - |
      U: is memory foam hot? || || ask
      A: It can be.
      U: no good with my night sweats then. good old metal coils || cooling=yes; build=sprung
      A: Firm?
      U: not a rock, not a sponge || feel=medium || refuse
    - |
      U: Can I change my order, the council won't collect the old one after all || take_old=yes || change
      A: Added. Still Monday?
      U: Two days later if you can || delivery=2027-03-17 || another
      U: Ta, you've been great || || off_topic
    - |
      A: So soft, latex, with cooling?
      U: first two yes, but I sleep with a hot water bottle in July || feel=soft; build=latex; cooling=no
      A: For two?
      U: not since the divorce || shared=no
      U: go ahead and order || || book
    - |
      U: I sleep with my face in the pillow, belly down || position=front
      A: Foam, sprung or latex?
      U: couldn't care less what's inside || build=dontcare
      A: The Alder is 899.
      U: something cheaper, 600 tops || budget=600 || another
    - |
      U: want the one tapped from rubber trees || build=latex
      A: And the feel?
      U: loads of give. hm no, chiropractor said as little give as possible || feel=firm
      U: my boyfriend's 18 stone if that matters, he's in it too || shared=yes
    - |
      U: It's for Gran, she's widowed and always lies on her left hip || shared=no; position=side
      A: Old one removed?
      U: She's 88, she's not dragging it downstairs herself || take_old=yes
      A: Tuesday?
      U: Yes that's fine || delivery=2027-03-16 || agree
- name: houseplant_match
  description: Match a customer with a houseplant.
  openers: ["I'd like a houseplant", "which plant should I get", "after something green for indoors"]
  slots:
    light: {type: enum, description: Light in the room, called: [light], ask: ["How much light?", "How bright is the spot?"], say: ["the light is {}", "it's a {} spot", "I'd call it {}"], add: [], values: {low: [dim, gloomy], indirect: [filtered, dappled], full_sun: [sunny, blazing]}, implied: {low: ["it's a basement", "the window faces a wall"], indirect: ["it's bright behind net curtains"], full_sun: ["it's a south-facing sill"]}}
    skill: {type: enum, description: Owner's experience, called: [experience], ask: ["How experienced are you?", "Good with plants?"], say: ["I'm {}", "call me {}", "I'd say I'm {}"], add: [], values: {beginner: [a novice, clueless], intermediate: [middling, not bad], expert: [advanced, a pro]}, implied: {beginner: ["I once killed a cactus"], intermediate: ["I've kept a few going for a year or two"], expert: ["I breed orchids"]}}
    rooms: {type: enum, multiple: true, description: Rooms to be furnished, called: [rooms], ask: ["Which rooms?", "Where will they go?"], say: ["it's for the {}", "they'll go in the {}", "I want some in the {}"], add: ["for the {}"], values: {bathroom: [loo, en suite], kitchen: [galley], bedroom: [boudoir], living_room: [lounge, den], office: [study]}, implied: {bathroom: ["next to the shower"], kitchen: ["on top of the fridge"], bedroom: ["on my nightstand"], living_room: ["behind the sofa"], office: ["by my desk"]}}
    pet_safe: {type: boolean, description: Must be safe for pets, called: [pet safety], ask: ["Does it need to be pet safe?", "Any pets?"], implied: {"yes": ["my Siamese chews everything", "we've a new puppy", "the rabbit roams free"], "no": ["no animals here", "only a goldfish", "landlord bans pets"]}}
    gift: {type: boolean, description: It is a present, called: [gift], ask: ["Is it a gift?", "For someone else?"], implied: {"yes": ["it's for my sister's housewarming", "it's a thank-you for a neighbour", "leave the price off, it's her birthday"], "no": ["I'm treating myself", "it's for my own place", "I'm keeping it"]}}
    with_pot: {type: boolean, description: Decorative pot included, called: [pot], ask: ["Want a pot with it?", "Add a planter?"], implied: {"yes": ["I've nothing to put it in", "it should look finished", "a nice ceramic one too"], "no": ["I've a shed full of pots", "I throw my own ceramics", "the plastic one will do"]}}
    count: {type: integer, range: [1, 8], description: Number of plants, called: [number], ask: ["How many plants?", "How many?"], say: ["{} plants", "I'll take {}", "make it {} of them"], add: []}
  dialogues:
    - |
      U: something for beside the bath, there's only a tiny frosted window, and everything I own dies || rooms=bathroom; light=low; skill=beginner
      A: Any pets?
      U: two Maine Coons || pet_safe=yes
      A: Pot?
      U: got cupboards of them || with_pot=no
    - |
      U: My colleague's retiring. She judges at Chelsea so nothing basic. || gift=yes; skill=expert
      A: What's her light like?
      U: Conservatory, bakes all afternoon || light=full_sun
      A: Add a planter?
      U: Can hardly hand it over in plastic || with_pot=yes
    - |
      U: one by my monitor and one by the bed || rooms=office+bedroom; count=2
      U: and one near the hob || rooms=office+bedroom+kitchen; count=3
      U: treating myself || gift=no
    - |
      U: are lilies bad for cats || || ask
      A: Very. Do you have one?
      U: no, next door does but it never comes in. nothing furry here || pet_safe=no
      A: Light?
      U: bright, but the sun never hits it directly || light=indirect
    - |
      A: Good with plants?
      U: my monstera's three years old but ferns defeat me || skill=intermediate
      A: Where will it go?
      U: next to the telly || rooms=living_room
      A: A fiddle leaf fig?
      U: everyone has those, what else || || another
    - |
      U: Need to amend my order, we've just adopted a beagle || pet_safe=yes || change
      A: I'll swap the pothos. Still three, for lounge and study?
      U: Lose the study one, so two || rooms=living_room; count=2
      U: He's called Biscuit, 9 weeks old || || off_topic
    - |
      A: Is it a gift?
      U: for my son's first dorm, he's never watered a thing || gift=yes; skill=beginner
      A: How bright?
      U: north facing and he keeps the blinds shut || light=low
      A: One snake plant, potted?
      U: yes order that || count=1; with_pot=yes || agree, book
    - |
      U: half a dozen for a window that gets sun from dawn to dusk || count=6; light=full_sun
      A: Pots?
      U: with or without, either || with_pot=dontcare
      A: Wrapped as presents?
      U: nobody's getting these but me || gift=no || refuse
    - |
      U: a pair for the shelf over the loo || count=2; rooms=bathroom
      U: actually put them where we cook instead || rooms=kitchen
      U: parrot flies loose in there and nibbles || pet_safe=yes
      U: ill make macrame holders so skip the planters || with_pot=no
- name: shop_till_setup
  description: Set up card payments for a small business.
  openers: ["I want to start taking card payments", "need a card machine for my business", "looking at your till systems"]
  slots:
    trading_name: {type: text, pool: company, description: Business name, called: [business name], ask: ["What's the business called?", "Trading name?"], say: ["we trade as {}", "the business is {}", "we're called {}"], add: ["for {}"]}
    sector: {type: enum, description: Line of business, called: [sector], ask: ["What line are you in?", "What kind of business?"], say: ["we're in {}", "it's {}", "our sector is {}"], add: [], values: {hospitality: [food and drink, catering], retail: [shopkeeping], beauty: [hair and nails], trades: [construction], transport: [private hire]}, implied: {hospitality: ["I run a pub"], retail: ["we sell second-hand books"], beauty: ["I do lashes and brows"], trades: ["I'm a sparky"], transport: ["I drive a black cab"]}}
    legal_form: {type: enum, description: Legal structure, called: [structure], ask: ["How is the business set up?", "Sole trader, partnership, company or charity?"], say: ["we're a {}", "it's set up as a {}", "legally a {}"], add: [], values: {sole_trader: [sole trader, sole proprietorship], partnership: [firm of partners], limited: [Ltd, LLC], charity: [nonprofit]}, implied: {sole_trader: ["it's just me, self-employed"], partnership: ["my brother and I split it, unincorporated"], limited: ["I'm the director and shareholder"], charity: ["we're a 501c3"]}}
    portable: {type: boolean, description: Reader must work away from premises, called: [portable reader], ask: ["Does it need to be portable?", "Will you use it on the move?"], implied: {"yes": ["I'm at a different market every day", "I go to clients' homes", "it'll live in the van"], "no": ["it'll never leave the counter", "bolt it to the desk", "everyone pays at the till"]}}
    online: {type: boolean, description: Also takes web payments, called: [online payments], ask: ["Do you sell online?", "Need web payments?"], implied: {"yes": ["we have a Shopify store", "people pay on our site", "half our orders come by Instagram link"], "no": ["we haven't even got a website", "it's all face to face", "walk-ins only"]}}
    tipping: {type: boolean, description: Prompt for tips, called: [tips], ask: ["Turn on the tip prompt?", "Want to take tips?"], implied: {"yes": ["the staff rely on gratuities", "customers like to add a bit", "show the 10 and 15 percent buttons"], "no": ["service is included", "I'd be embarrassed to ask for extra", "the price is the price"]}}
    monthly_takings: {type: number, range: [500, 40000], money: true, description: Card turnover a month, called: [turnover], ask: ["Monthly takings?", "Turnover a month?"], say: ["we take {} a month", "monthly it's {}", "turnover's around {}"], add: []}
    avg_sale: {type: number, range: [3, 400], money: true, description: Typical transaction, called: [average sale], ask: ["Average sale?", "What does a customer usually spend?"], say: ["people spend about {}", "a typical bill is {}", "{} a go"], add: []}
  dialogues:
    - |
      U: I unblock drains and fit taps, work for myself, need to take payment on the doorstep || sector=trades; legal_form=sole_trader; portable=yes
      A: Average sale?
      U: 120ish, about 6k a month || avg_sale=120; monthly_takings=6000
      A: Tip prompt?
      U: they'd laugh at me || tipping=no
    - |
      A: What kind of business?
      U: Espresso and pastries. We're Little Wren. || sector=hospitality; trading_name=Little Wren
      A: Structure?
      U: Incorporated last May, two directors || legal_form=limited
      A: Tips?
      U: The baristas would riot otherwise || tipping=yes
    - |
      U: vinyl records, one counter, it stays put || sector=retail; portable=no
      U: also take orders thru our Wix site || online=yes
      U: typical sale 25 || avg_sale=25
    - |
      U: do nonprofits get a lower rate || || ask
      A: Yes. Are you one?
      U: We have trustees and a Gift Aid number, it's the hospice thrift shop || legal_form=charity; sector=retail
      A: Web payments?
      U: We barely have email || online=no
    - |
      U: airport runs in my Skoda, it needs to work in the car || sector=transport; portable=yes
      A: Limited company?
      U: nah I just do a self assessment || legal_form=sole_trader || refuse
      A: The Go reader is 29.
      U: send me one || || book
    - |
      A: Fade Factory, retail, 9000 a month?
      U: we cut hair mate. rest is right || trading_name=Fade Factory; sector=beauty; monthly_takings=9000 || refuse
      A: Who owns it?
      U: me and my cousin fifty fifty, never registered a company || legal_form=partnership
      U: lads usually round up so let them || tipping=yes
    - |
      U: We've shut the Etsy and the webshop, can you take that off our plan || online=no || change
      A: Business name?
      U: Moth and Moon || trading_name=Moth and Moon
      U: and we're doing craft fairs now so a plug-in one is no use || portable=yes
    - |
      U: taco truck, different lot every night || sector=hospitality; portable=yes
      A: Monthly takings?
      U: 14 a head, maybe 18000 total || avg_sale=14; monthly_takings=18000
      A: Tip screen?
      U: on or off, whatever's default || tipping=dontcare
    - |
      U: I do gel manicures from my front room || sector=beauty
      A: Do you sell online?
      U: clients prepay through a booking link || online=yes
      A: The Pro plan is 49 monthly.
      U: way too much for me, is there a smaller one || || another
- name: running_shoe_fitter
  description: Suggest running shoes.
  openers: ["I need new running shoes", "help me pick some trainers for running", "what shoes should I run in"]
  slots:
    surfaces: {type: enum, multiple: true, description: Where they run, called: [terrain], ask: ["Where do you run?", "What surfaces?"], say: ["I run on {}", "mostly {}", "they're for {}"], add: ["for {}"], values: {road: [pavement, tarmac], trail: [mud, fells], track: [tartan], treadmill: [the running machine]}, implied: {road: ["I loop round the city streets"], trail: ["it's all roots and bogs"], track: ["I do 400 metre reps"], treadmill: ["I use the Peloton Tread"]}}
    goal: {type: enum, description: Target distance, called: [distance], ask: ["What are you training for?", "Which distance?"], say: ["I'm training for a {}", "my goal is a {}", "I've entered a {}"], add: [], values: {5k: [five k], half: [half marathon, 21k], marathon: [full, 42k], ultra: [ultramarathon]}, implied: {5k: ["I do parkrun"], half: ["I'm in the Great North Run"], marathon: ["I qualified for Boston"], ultra: ["I've signed up for a hundred-miler"]}}
    cushion: {type: enum, description: Cushioning, called: [cushioning], ask: ["How much cushioning?", "Soft or close to the ground?"], say: ["{} cushioning", "I like the padding {}", "keep the foam {}"], add: [], values: {minimal: [barefoot, thin], moderate: [medium, average], max: [maximal, plush]}, implied: {minimal: ["I want to feel every pebble", "like Vibram FiveFingers"], max: ["big fat soles like Hokas"]}}
    stability: {type: boolean, description: Needs pronation support, called: [support], ask: ["Need a support shoe?", "Do you overpronate?"], implied: {"yes": ["my ankles roll inwards", "I'm flat-footed", "I wear out the inner edge"], "no": ["my gait's neutral", "my soles wear evenly", "I get on best with unsupportive shoes"]}}
    wide_fit: {type: boolean, description: Wide fitting, called: [wide fit], ask: ["Need a wide fit?", "Are your feet wide?"], implied: {"yes": ["I've feet like flippers", "Nikes always pinch", "I take a 4E"], "no": ["my feet are skinny", "regular width is fine", "I swim in most shoes"]}}
    waterproof: {type: boolean, description: Waterproof upper, called: [waterproofing], ask: ["Want them waterproof?", "Need a waterproof upper?"], implied: {"yes": ["Gore-Tex please", "I can't stand wet toes", "it never stops raining here"], "no": ["I'm a fair-weather runner", "I live in the desert", "airy mesh is better"]}}
    shoe_size: {type: integer, range: [3, 14], description: Shoe size, called: [size], ask: ["What size?", "Shoe size?"], say: ["I'm a size {}", "I take a {}", "size {}"], add: ["in a {}"]}
    weekly_miles: {type: integer, range: [3, 70], description: Miles a week, called: [mileage], ask: ["Miles a week?", "Weekly mileage?"], say: ["I do {} miles a week", "about {} a week", "weekly mileage is {}"], add: []}
  dialogues:
    - |
      U: got a place in London, all 26.2 of it, training on pavements || goal=marathon; surfaces=road
      A: Cushioning?
      U: my knees want pillows || cushion=max
      A: Size and mileage?
      U: 35 a week, I'm a 9 || weekly_miles=35; shoe_size=9
    - |
      A: Where do you run?
      U: Up Snowdon mostly, and on the machine at PureGym in winter || surfaces=trail+treadmill
      A: Waterproof?
      U: It's Wales. || waterproof=yes
      U: Ignore the gym, I have a pair for that || surfaces=trail
    - |
      U: just want to get round parkrun || goal=5k
      U: fallen arches, feet tip inward || stability=yes
      U: 6, and my little toe always bursts out the side || shoe_size=6; wide_fit=yes
    - |
      U: are Hokas any good || || ask
      A: If you like lots of foam.
      U: opposite, I want next to nothing between me and the ground || cushion=minimal
      A: Support?
      U: gait analysis said I land dead straight || stability=no
    - |
      U: doing Western States in June || goal=ultra; surfaces=trail
      A: Gore-Tex?
      U: in that heat my feet would boil || waterproof=no
      A: Mileage?
      U: 10 a day, six days a week || weekly_miles=60
    - |
      A: Size 11, wide, for road. Correct?
      U: 11 and road yes but my feet are like skis, long and thin || shoe_size=11; surfaces=road; wide_fit=no || refuse
      A: Training for?
      U: 13.1 in October || goal=half
      U: order whichever you think || || book
    - |
      U: need to change my order, they'll be for laps of the oval at the athletics club now || surfaces=track || change
      A: Only that?
      U: plus jogging there along the sidewalk || surfaces=track+road
      A: Cushioning?
      U: somewhere between a slipper and a brick || cushion=moderate
    - |
      U: I only ever run indoors on my NordicTrack || surfaces=treadmill; waterproof=no
      A: A distance in mind?
      U: not fussed, any || goal=dontcare
      A: The Glide in orange?
      U: ugh, show me something else || || another
    - |
      U: for my husband, size 12, he has bunions and needs room across the front || shoe_size=12; wide_fit=yes
      A: Does he overpronate?
      U: his old pair's collapsed on the inside edge so I'd think so || stability=yes
      U: he did a marathon in 1998 but these days it's 3.1 miles on a Saturday || goal=5k
- name: stain_helpline
  description: Ask a cleaning helpline how to shift a stain.
  openers: ["help, I've got a stain", "how do I get a mark out", "I've spilled something"]
  slots:
    stains: {type: enum, multiple: true, description: Kinds of stain, called: [stain], ask: ["What was spilled?", "What kind of stain?"], say: ["it's {}", "I've spilled {}", "it's covered in {}"], add: [], values: {wine: [red wine, claret], grease: [oil, fat], ink: [pen, marker], coffee: [espresso], blood: [dried blood], mud: [soil, dirt]}, implied: {wine: ["I knocked over the Merlot"], grease: ["the butter dripped on it"], ink: ["my Biro leaked"], coffee: ["my Starbucks went everywhere"], blood: ["I had a nosebleed"], mud: ["he slid across the rugby pitch"]}}
    material: {type: enum, description: What is stained, called: [fabric], ask: ["What's the material?", "What's it made of?"], say: ["the fabric is {}", "it's made of {}", "it went on {}"], add: ["on {}"], values: {cotton: [denim, canvas], wool: [cashmere, merino, tweed], silk: [chiffon], synthetic: [polyester, nylon], leather: [suede, hide]}, implied: {cotton: ["it's my Levi's"], wool: ["it's an Aran jumper"], synthetic: ["it's Lycra"], leather: ["it's my biker jacket"]}}
    shade: {type: enum, description: Colour of the item, called: [colour], ask: ["Light, dark or patterned?", "What colour is it?"], say: ["it's a {} one", "the colour is {}", "it's {} all over"], add: [], values: {light: [white, cream, pale], dark: [black, navy, charcoal], patterned: [striped, floral, checked]}, implied: {light: ["it's my wedding dress"], dark: ["it's my funeral suit"], patterned: ["it has polka dots"]}}
    still_wet: {type: boolean, description: Stain is fresh, called: [fresh], ask: ["Is it still wet?", "Is it fresh?"], implied: {"yes": ["it happened seconds ago", "it's still spreading", "I'm dabbing it now"], "no": ["it's gone crusty", "it's been there since Christmas", "it's been through the dryer"]}}
    treated: {type: boolean, description: Something has been tried already, called: [tried anything], ask: ["Have you tried anything?", "Already treated it?"], implied: {"yes": ["I've had a go with Vanish", "I tipped salt on it", "OxiClean did nothing"], "no": ["I daren't touch it", "I came straight to you", "I've left it alone"]}}
    has_machine: {type: boolean, description: Has a washing machine, called: [washing machine], ask: ["Do you have a washing machine?", "Got a washer to hand?"], implied: {"yes": ["I can bung it in the Hotpoint", "the Maytag's free", "there's a washer downstairs"], "no": ["I'm in a hotel", "I've only a sink", "I use the launderette"]}}
    wear_on: {type: date, looks: ahead, description: When it is next needed, called: [deadline], ask: ["When do you need it?", "Needed by when?"], say: ["I have to wear it {}", "it must be clean by {}", "I need it {}"], add: ["by {}"]}
  dialogues:
    - |
      U: just this second tipped Rioja down my ivory cashmere || stains=wine; still_wet=yes; shade=light; material=wool
      A: Tried anything?
      U: too scared to || treated=no
      A: Washing machine?
      U: I'm at the Premier Inn || has_machine=no
    - |
      A: What kind of stain?
      U: a Sharpie exploded in the pocket of my Wranglers || stains=ink; material=cotton
      A: Fresh?
      U: found it after a month in the closet || still_wet=no
      U: hairspray didn't shift it || treated=yes
    - |
      U: football kit, 100% poly, red and white hoops || material=synthetic; shade=patterned
      U: half the pitch is on it plus a grazed knee's worth || stains=mud+blood
      U: next match saturday || wear_on=2027-03-13
    - |
      U: does white wine really get out red? || || ask
      A: No. Is that what you spilled?
      U: no mine's bacon dripping, on a suede skirt || stains=grease; material=leather
      A: Colour?
      U: midnight blue || shade=dark
    - |
      A: So coffee on silk?
      U: silk yes, but I've sniffed it and it's Shiraz || material=silk; stains=wine || refuse
      A: Still wet?
      U: it's from New Year's Eve || still_wet=no
      A: Needed when?
      U: no hurry, whenever || wear_on=dontcare
    - |
      U: Bus braked, latte all over my Harris jacket, the tweed one. Still dripping. || stains=coffee; material=wool; still_wet=yes
      A: Anything else on it?
      U: Mayo from the sandwich, it's left an oily ring || stains=coffee+grease
      U: Interview's the day after tomorrow, of course || wear_on=2027-03-12
    - |
      U: cut myself shaving and there's fountain pen on the cuff too || stains=blood+ink
      A: Try cold water on the collar first.
      U: did that, collar's clean now, only the cuff left || stains=ink; treated=yes
      A: Do you have a washer?
      U: a Bosch, about 10 years old || has_machine=yes
    - |
      U: dog jumped up with filthy paws from the garden on my paisley dress || stains=mud; shade=patterned
      A: Material?
      U: label says nylon and elastane || material=synthetic
      A: Run it at 30.
      U: ours broke on Monday, it's the bathtub or nothing || has_machine=no
    - |
      U: WD-40 on a snow white t-shirt, the Egyptian cotton one || stains=grease; shade=light; material=cotton
      A: Have you used anything?
      U: bit of Fairy Liquid || treated=yes
      A: Shall I order you our degreaser for Monday?
      U: no, I'm wearing it tomorrow || wear_on=2027-03-11 || refuse
