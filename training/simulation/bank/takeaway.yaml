# Model-written and model-labelled.
- name: chip_shop_order
  description: Order fish and chips to the door.
  openers: ["can I order from the chippy", "fish supper delivered please", "hello, are you taking orders"]
  slots:
    fish: {type: enum, description: Kind of fish, called: [fish], ask: ["Which fish?", "Cod, haddock, plaice or scampi?"], say: ["we'll have {}", "{} for us", "make the fish {}"], add: ["{} please"], values: {COD: [battered cod], HADDOCK: [battered haddock], PLAICE: [flatfish], SCAMPI: [breaded scampi]}, implied: {PLAICE: ["the flat one"], SCAMPI: ["those little breaded prawn things"]}}
    fishCount: {type: integer, range: [1, 8], description: Portions of fish, called: [number of fish], ask: ["How many fish?", "How many portions of fish?"], say: ["{} fish", "fry us {} pieces", "{} of us want fish"], add: ["with {} fish"]}
    chipsCount: {type: integer, range: [1, 8], description: Portions of chips, called: [chips], ask: ["How many chips?", "How many bags of chips?"], say: ["{} lots of chips", "we'll share {} bags", "chips for {}"], add: ["and {} chips"]}
    sides: {type: enum, multiple: true, description: Side pots, called: [sides], ask: ["Any sides?", "Anything with that?"], say: ["stick {} in", "and {} on the side", "can we get {}"], add: ["with {}"], values: {mushy_peas: [peas, mushy peas], curry_sauce: [curry], gravy: [a pot of gravy], pickled_egg: [an egg]}}
    saltVinegar: {type: boolean, description: Whether salt and vinegar go on, called: [salt and vinegar], ask: ["Salt and vinegar?", "Want them seasoned?"], implied: {"yes": ["loads of salt and vinegar", "drown them in vinegar", "season them"], "no": ["leave them plain", "we'll salt our own", "nothing on them"]}}
    dueAt: {type: time, hours: [16, 22], description: Delivery time, called: [time], ask: ["What time?", "When for?"], say: ["bring it at {}", "we're eating at {}", "get it here for {}"], add: ["for {}"]}
    phone: {type: phone, description: Number for the driver, called: [number, mobile], ask: ["Phone number?", "Number for the driver?"], say: ["ring {}", "I'm on {}", "driver can call {}"], add: []}
  dialogues:
    - |
      U: cod and chips twice please || fish=COD; fishCount=2; chipsCount=2 || book
      A: Salt and vinegar?
      U: plenty || saltVinegar=yes
      A: When for?
      U: half six || dueAt=18:30
    - |
      A: How many fish?
      U: three haddock but only one chips your portions are massive || fishCount=3; fish=HADDOCK; chipsCount=1
      A: Number?
      U: oh seven seven double oh nine hundred
      U: four one two || phone=07700900412
    - |
      U: Plaice, please. || fish=PLAICE
      A: Sold out, sorry. Haddock instead?
      U: What else is there? || || another
      A: Cod or scampi.
      U: The latter, with peas. || fish=SCAMPI; sides=mushy_peas
    - |
      U: 4 chips gravy and curry sauce || chipsCount=4; sides=gravy+curry_sauce
      U: and an egg for grandad || sides=gravy+curry_sauce+pickled_egg
      U: he says no egg now || sides=gravy+curry_sauce
    - |
      A: Earliest is 7.15 tonight.
      U: that'll do || dueAt=19:15 || agree
      A: How many fish?
      U: five || fishCount=5
      A: Chips?
      U: same again, and leave them plain || chipsCount=5; saltVinegar=no
    - |
      U: I ordered for 6 but we're stuck in traffic, can you make it 7pm || dueAt=19:00 || change
      A: What number's it under?
      U: 07700 900831 || phone=07700900831
      A: Moved.
      U: ta. did you see United lost 3 nil || || off_topic
    - |
      A: Which fish?
      U: whatever's freshest I don't mind || fish=dontcare
      A: How many?
      U: 2 fish 3 chips || fishCount=2; chipsCount=3
      A: Three fish, two chips.
      U: other way round love || || refuse
    - |
      U: do you fry in dripping || || ask
      A: Veg oil.
      U: good. one chips and a mushy peas, quarter to eight || chipsCount=1; sides=mushy_peas; dueAt=19:45
      A: Salt and vinegar?
      U: doctor says I mustn't || saltVinegar=no
    - |
      U: want to cancel our tea order || || cancel
      A: Number?
      U: 01632 960 118 || phone=01632960118
      A: Two cod at five. Cancel it?
      U: yes please || || agree, cancel
- name: firewood_drop
  description: Have firewood delivered.
  openers: ["I need some logs", "do you deliver firewood", "woodpile's nearly gone"]
  slots:
    wood: {type: enum, description: Type of wood, called: [wood], ask: ["Which wood?", "Oak, birch or softwood?"], say: ["I burn {}", "send {}", "I'd prefer {}"], add: ["{} ideally"], values: {oak: [seasoned oak], birch: [silver birch], softwood: [pine, spruce]}, implied: {softwood: ["the cheapest you do"], oak: ["whatever burns longest"]}}
    bags: {type: integer, range: [1, 10], description: Bulk bags, called: [bags], ask: ["How many bags?", "What quantity?"], say: ["{} bags should do", "I'll take {} bags", "bring {} of the big sacks"], add: ["{} bags"]}
    add_ons: {type: enum, multiple: true, description: Sundries, called: [extras, sundries], ask: ["Any sundries?", "Need anything to light it?"], say: ["I also need {}", "put {} on the truck", "include {}"], add: ["with {}"], values: {kindling: [sticks], firelighters: [fire starters], tarp: [a tarpaulin, a cover], matches: [long matches]}, implied: {tarp: ["I need something to keep the rain off it"]}}
    drop_address: {type: text, pool: address, description: Where the logs are unloaded, called: [drop-off address], ask: ["Where do we unload?", "Where's it going?"], say: ["unload at {}", "the stove is at {}", "logs go to {}"], add: ["to {}"]}
    invoice_address: {type: text, pool: address, description: Where the bill is posted, called: [invoice address], ask: ["Where do we send the bill?", "Invoice address?"], say: ["bill me at {}", "post the invoice to {}", "paperwork goes to {}"], add: []}
    day: {type: date, looks: ahead, description: Delivery day, called: [delivery day], ask: ["Which day?", "When suits?"], say: ["I'm home {}", "come {}", "deliver it {}"], add: ["for {}"]}
    stack: {type: boolean, description: Whether the driver stacks it, called: [stacking], ask: ["Want it stacked?", "Shall we stack it?"], implied: {"yes": ["I can't lift it myself", "please stack it", "put it away in the shed for me"], "no": ["tip it on the drive", "I'll stack it", "just dump it"]}}
  dialogues:
    - |
      U: Two bags of oak for my mother at 3 Mill Cottages, but send the bill to me at 76 Harley Road. || bags=2; wood=oak; drop_address=3 Mill Cottages; invoice_address=76 Harley Road || book
      A: Want it stacked?
      U: She's 88, she certainly won't be doing it. || stack=yes
      A: Friday?
      U: Lovely. || day=2027-03-12 || agree
    - |
      A: Which wood?
      U: cheapest, its only for a fire pit || wood=softwood
      A: We could come Monday 15th.
      U: day after is better || day=2027-03-16 || refuse
      A: Fine.
      U: just dump it by the gate || stack=no
    - |
      U: birch 3 bags || wood=birch; bags=3
      U: kindling and matches too || add_ons=kindling+matches
      U: make it one more bag || bags=4
    - |
      U: how much is oak compared to birch || || ask
      A: 120 and 95 a bag.
      U: the 95 one || wood=birch
      A: Anything else?
      U: something to keep the rain off it || add_ons=tarp
    - |
      A: Where do we unload?
      U: 1180 Ridge Road || drop_address=1180 Ridge Road
      A: And the bill?
      U: same place || invoice_address=1180 Ridge Road
      A: Day?
      U: any, I'm retired || day=dontcare
    - |
      U: got logs coming thursday, need to move it || || change
      A: Saturday the 13th or Saturday the 20th?
      U: the sooner one || day=2027-03-13
      A: Done.
      U: and add firelighters || add_ons=firelighters
    - |
      U: six bags pine with sticks and a tarp || bags=6; wood=softwood; add_ons=kindling+tarp
      A: Six softwood, kindling, tarp. Right?
      U: yes except I've found my old tarp || add_ons=kindling
      A: Stacking is 10 a bag.
      U: my teenagers can do it || stack=no || refuse
    - |
      A: When suits?
      U: not tomorrow
      A: The 18th?
      U: ok pencil that in || day=2027-03-18 || agree
      A: Address?
      U: actually scrap the date til I see my rota. its 5 Quarry Lane || day=; drop_address=5 Quarry Lane
    - |
      U: minus 4 here last night! || || off_topic
      A: Brr. Logs?
      U: one bag tomorrow, any wood || bags=1; day=2027-03-11; wood=dontcare
      A: Book it?
      U: do || || agree, book
- name: sushi_to_door
  description: Order a sushi set for delivery.
  openers: ["I'd like to order sushi", "sushi delivery pls", "can you send over some rolls"]
  slots:
    rolls: {type: text, multiple: true, description: Rolls ordered, called: [rolls], ask: ["Which rolls?", "What would you like?"], say: ["I'll have {}", "we want {}", "send {}"], add: ["with {}"], values: [spicy tuna, california, dragon roll, salmon avocado, cucumber maki, eel, shrimp tempura, soft shell crab]}
    condiments: {type: enum, multiple: true, description: Condiments packed, called: [condiments, sauces], ask: ["Any condiments?", "Which sauces?"], say: ["pack {}", "don't forget {}", "lots of {}"], add: ["and {}"], values: {soy: [soy sauce, shoyu], wasabi: [horseradish], ginger: [gari, pickled ginger], spicy_mayo: [sriracha mayo]}, implied: {wasabi: ["I love the hot green paste"], ginger: ["give me the pink slices"]}}
    chopsticks: {type: integer, range: [1, 10], description: Pairs of chopsticks, called: [chopsticks], ask: ["How many chopsticks?", "Chopsticks for how many?"], say: ["{} pairs of chopsticks", "chopsticks for {}", "{} of us need utensils"], add: []}
    miso_cups: {type: integer, range: [1, 8], description: Cups of miso soup, called: [soups, miso], ask: ["How many soups?", "How many miso?"], say: ["{} miso soups", "soup for {}", "add {} cups of miso"], add: ["with {} soups"]}
    eta: {type: time, hours: [11, 22], description: Wanted arrival time, called: [delivery time], ask: ["For what time?", "When should it arrive?"], say: ["have it here at {}", "we eat at {}", "aim for {}"], add: ["at {}"]}
    gratuity: {type: number, range: [2, 20], money: true, description: Courier tip, called: [tip, gratuity], ask: ["Tip for the courier?", "How much tip?"], say: ["give the courier {}", "tip {}", "put {} on as a thank you"], add: []}
    receiptEmail: {type: email, description: Where the receipt goes, called: [email], ask: ["Email for the receipt?", "Your email?"], say: ["receipt to {}", "email me at {}", "use {}"], add: []}
  dialogues:
    - |
      U: spicy tuna and a dragon roll, 2 miso || rolls=spicy tuna+dragon roll; miso_cups=2
      A: Chopsticks?
      U: three pairs || chopsticks=3
      A: Time?
      U: noon || eta=12:00
    - |
      A: Which rolls?
      U: eel and california || rolls=eel+california
      A: No eel today. Shrimp tempura instead?
      U: ok shrimp tempura || rolls=california+shrimp tempura || agree
      A: Condiments?
      U: soy and ginger, no wasabi || condiments=soy+ginger
    - |
      U: receipt to mika dot ross at example dot com || receiptEmail=mika.ross@example.com
      U: tip seven dollars || gratuity=7
      U: and it's cucumber maki for eight tonight || rolls=cucumber maki; eta=20:00
    - |
      A: For what time?
      U: 11 || eta=11:00
      A: 11 this morning.
      U: no pm, I'm on a late shift || eta=23:00 || refuse
      A: Got it.
      U: pack the hot green stuff || condiments=wasabi
    - |
      U: Does the rainbow roll come in 6 or 8 pieces? || || ask
      A: Eight.
      U: Too much. Just a salmon avocado and one soup. || rolls=salmon avocado; miso_cups=1
      A: Add a $4 tip?
      U: Sure, and go ahead. || gratuity=4 || agree, book
    - |
      A: How many chopsticks?
      U: me, my wife and her parents || chopsticks=4
      A: Soups?
      U: one each || miso_cups=4
      A: Four and four.
      U: her dad doesnt want soup so one less || miso_cups=3
    - |
      U: want to add a volcano roll to the order i placed || rolls=volcano roll || change
      A: Email?
      U: jt88@example.net || receiptEmail=jt88@example.net
      A: Added.
      U: sriracha mayo too thx || condiments=spicy_mayo
    - |
      U: tip 10 || gratuity=10
      A: Card tips are paid out monthly.
      U: oh take it off then, I'll give cash || gratuity=
      A: Time?
      U: whenever || eta=dontcare
    - |
      A: I have 6:00 or 6:20 this evening.
      U: anything later? || || another
      A: 7:40.
      U: perfect. soft shell crab, tuna maki, and shoyu || eta=19:40; rolls=soft shell crab+tuna maki; condiments=soy || agree
      A: Ready to pay?
      U: not yet || || refuse
- name: water_cooler_refill
  description: Order cooler bottles for a workplace and have empties collected.
  openers: ["our cooler's run dry", "need to order water for the office", "water delivery please"]
  slots:
    company: {type: text, pool: company, description: Account name, called: [company, account], ask: ["Which company?", "Account name?"], say: ["this is {}", "the account's under {}", "I work at {}"], add: ["for {}"]}
    full_bottles: {type: integer, range: [2, 30], description: Full bottles to deliver, called: [full bottles], ask: ["How many full ones?", "How many shall we bring?"], say: ["bring {} full ones", "we need {} new bottles", "drop off {}"], add: ["{} bottles"]}
    empties: {type: integer, range: [1, 30], description: Empty bottles to collect, called: [empties], ask: ["How many empties?", "How many to take away?"], say: ["there are {} empties", "take {} away", "we've drained {}"], add: []}
    supplies: {type: enum, multiple: true, description: Consumables, called: [supplies], ask: ["Any supplies?", "Need consumables?"], say: ["we're low on {}", "top up our {}", "send {} as well"], add: ["plus {}"], values: {PAPER_CUPS: [cups, cones], WIPES: [sanitising wipes], DRIP_TRAY: [drip tray], TEA: [tea bags]}, implied: {PAPER_CUPS: ["there's nothing to drink out of"]}}
    deliveryDate: {type: date, looks: ahead, description: Delivery date, called: [date], ask: ["Which day?", "When do you need them?"], say: ["deliver {}", "we need them {}", "{} works for us"], add: ["for {}"]}
    hasLift: {type: boolean, description: Whether the building has a lift, called: [lift, elevator], ask: ["Is there a lift?", "Do you have an elevator?"], implied: {"yes": ["he can use the lift", "there's a freight elevator", "the lift's by reception"], "no": ["stairs only", "it's a walk-up", "the lift is broken"]}}
    po: {type: text, code: ["PO-#####", "AA####"], description: Purchase order number, called: [PO, purchase order], ask: ["PO number?", "Any purchase order?"], say: ["the PO is {}", "quote {}", "charge it against {}"], add: []}
  dialogues:
    - |
      U: Hi, Brightwell Dental here, 8 full and 6 to go back || company=Brightwell Dental; full_bottles=8; empties=6
      A: Is there a lift?
      U: afraid it's 3 flights of stairs || hasLift=no
      A: Tomorrow OK?
      U: great || deliveryDate=2027-03-11 || agree
    - |
      A: How many empties?
      U: twelve || empties=12
      A: And full?
      U: like for like || full_bottles=12
      A: PO?
      U: PO-44810 sorry PO-44801 || po=PO-44801
    - |
      U: 10 bottles monday || full_bottles=10; deliveryDate=2027-03-15
      U: cups and wipes || supplies=PAPER_CUPS+WIPES
      U: account is Norland Freight || company=Norland Freight
    - |
      U: We have 40 staff, how many would you suggest? || || ask
      A: Fifteen a fortnight.
      U: Let's do that. || full_bottles=15 || agree
      A: Supplies?
      U: People are drinking out of their hands, so yes. || supplies=PAPER_CUPS
    - |
      U: cancel order KT2290 we're closing for a refit || po=KT2290 || cancel
      A: Shall we still fetch the empties?
      U: yes theres 5 || empties=5 || agree
      A: When?
      U: march 19 || deliveryDate=2027-03-19
    - |
      A: Company?
      U: it was Hale Media, now it's Tandem Studio || company=Tandem Studio
      A: Elevator?
      U: yep round the back || hasLift=yes
      A: Day?
      U: doesn't matter || deliveryDate=dontcare
    - |
      U: four bottles tea bags and a drip tray || full_bottles=4; supplies=TEA+DRIP_TRAY
      A: Fourteen bottles, tea and a tray.
      U: four not fourteen || || refuse
      A: Four, sorry.
      U: and lose the tea || supplies=DRIP_TRAY
    - |
      A: The van's near you Friday.
      U: we all work from home fridays, another day? || || refuse, another
      A: Tuesday 16th or Thursday 18th.
      U: first one. use PO-10077 || deliveryDate=2027-03-16; po=PO-10077
      A: Confirm?
      U: confirmed || || agree, book
    - |
      U: need to up our order from 6 to 9 || full_bottles=9 || change
      A: Empties?
      U: 7 I think || empties=7
      U: no ignore that I'll have to go count || empties=
- name: bagel_breakfast_drop
  description: Send a box of bagels to someone in the morning.
  openers: ["I want to send someone bagels", "bagel box for delivery", "do you guys deliver breakfast"]
  slots:
    n_bagels: {type: integer, range: [4, 36], description: Bagels in the box, called: [number of bagels], ask: ["How many bagels?", "What size box?"], say: ["{} bagels", "box up {}", "make it a box of {}"], add: ["a box of {}"]}
    spreads: {type: enum, multiple: true, description: Tubs of spread, called: [spreads, schmears], ask: ["Which spreads?", "Any schmears?"], say: ["a tub of {}", "they like {}", "include {}"], add: ["with {}"], values: {plain: [regular cream cheese], scallion: [green onion], lox: [smoked salmon], hummus: [houmous]}, implied: {hummus: ["they need the dairy-free one"], lox: ["the fishy one is a must"]}}
    sender: {type: text, pool: person, description: Who is paying, called: [sender, my name], ask: ["Who's it from?", "Your name?"], say: ["it's from {}", "I'm {}", "sign it {}"], add: ["from {}"]}
    recipient: {type: text, pool: person, description: Who gets the box, called: [recipient], ask: ["Who's it for?", "Who's receiving it?"], say: ["it's for {}", "hand it to {}", "{} is getting it"], add: ["for {}"]}
    street: {type: text, pool: address, description: Recipient's address, called: [address], ask: ["Their address?", "Where to?"], say: ["they live at {}", "take it to {}", "address is {}"], add: ["to {}"]}
    drop_time: {type: time, hours: [6, 11], description: Delivery time, called: [time], ask: ["What time?", "How early?"], say: ["get there at {}", "they're up by {}", "knock at {}"], add: ["at {}"]}
    sliced: {type: boolean, description: Whether bagels are pre-sliced, called: [slicing], ask: ["Sliced?", "Shall we cut them?"], implied: {"yes": ["cut them in half", "pre-sliced please", "they've got no knife"], "no": ["leave them whole", "don't cut them", "they'll slice their own"]}}
  dialogues:
    - |
      U: A dozen bagels for Ruth Adler, from Ben Okafor || n_bagels=12; recipient=Ruth Adler; sender=Ben Okafor
      A: Spreads?
      U: lox and scallion || spreads=lox+scallion
      A: Sliced?
      U: nah they keep better whole || sliced=no
    - |
      A: Who's it for?
      U: well I'm Carla Diaz and it's for my boss || sender=Carla Diaz
      A: Their name?
      U: Tom Wexler, 55 Hudson St || recipient=Tom Wexler; street=55 Hudson St
      A: 7 or 8:30?
      U: earlier the better || drop_time=07:00
    - |
      U: half a dozen sliced || n_bagels=6; sliced=yes
      U: nine fifteen at 12 garden row || drop_time=09:15; street=12 garden row
      U: regular cream cheese thats all order it || spreads=plain || book
    - |
      A: Your name?
      U: Priya Nair || sender=Priya Nair
      A: And who's it for?
      U: me lol || recipient=Priya Nair
      A: Schmears?
      U: whichever has no dairy || spreads=hummus
    - |
      U: my box is going to the wrong person, should be Alan Voss not Alan Ross || recipient=Alan Voss || change
      A: Fixed. Still 8am?
      U: half an hour later || drop_time=08:30 || refuse
      A: Done.
      U: thanks a million
    - |
      U: whats 24 cost || || ask
      A: $38, or $30 for 18.
      U: smaller one || n_bagels=18
      A: Plain and lox are popular.
      U: both, plus hummus || spreads=plain+lox+hummus || agree
    - |
      U: She just had twins so ten bagels, and cut them, she has no free hands || n_bagels=10; sliced=yes
      A: What time?
      U: Any time, she never sleeps || drop_time=dontcare
      A: From?
      U: Joan Petty || sender=Joan Petty
      U: Actually leave my name off || sender=
    - |
      A: Eight bagels with scallion to 9 Elm Place?
      U: yes to all that || n_bagels=8; spreads=scallion; street=9 Elm Place || agree
      A: Anything else?
      U: add smoked salmon || spreads=scallion+lox
      A: OK.
      U: go ahead and charge me || || book
    - |
      U: cancel the box for Dee Marsh || recipient=Dee Marsh || cancel
      A: Who ordered it?
      U: Owen Marsh || sender=Owen Marsh
      A: Want to send it another day?
      U: no || || refuse
- name: barbecue_gas_order
  description: Order bottled gas for a barbecue or patio heater.
  openers: ["I'm out of gas for the grill", "need a gas bottle delivered", "do you bring cylinders to the house"]
  slots:
    cylinder_size: {type: enum, description: Cylinder size, called: [size], ask: ["What size?", "Small, medium or large?"], say: ["the {} bottle", "mine takes the {} one", "I need {}"], add: ["the {} size"], values: {small: [little, 5kg], medium: [mid-size, 13kg], large: [big, 19kg]}, implied: {small: ["the lightest you have"], large: ["the one that lasts longest"]}}
    count: {type: integer, range: [1, 6], description: Cylinders wanted, called: [quantity], ask: ["How many?", "How many cylinders?"], say: ["{} bottles", "send {} tanks", "I'll have {}"], add: ["{} of them"]}
    fittings: {type: enum, multiple: true, description: Fittings to include, called: [fittings, parts], ask: ["Any fittings?", "Need parts?"], say: ["I need {} too", "bring {}", "add {}"], add: ["with {}"], values: {regulator: [a reg], hose: [tubing], gauge: [a level meter], spanner: [a wrench]}, implied: {gauge: ["I want to see how much is left"], hose: ["my rubber pipe has split"]}}
    window_start: {type: time, hours: [8, 14], description: Earliest delivery time, called: [earliest time], ask: ["From what time?", "Earliest we can come?"], say: ["I'm in from {}", "not before {}", "come after {}"], add: ["after {}"]}
    window_end: {type: time, hours: [12, 20], after: window_start, description: Latest delivery time, called: [latest time], ask: ["Until when?", "Latest we can come?"], say: ["I go out at {}", "no later than {}", "it has to be here by {}"], add: ["before {}"]}
    postcode: {type: text, pool: postcode, description: Delivery postcode, called: [postcode, zip], ask: ["Postcode?", "What's your zip?"], say: ["we're in {}", "postcode {}", "deliver to {}"], add: ["to {}"]}
    connect: {type: boolean, description: Whether the driver hooks it up, called: [hook-up], ask: ["Shall the driver connect it?", "Want it hooked up?"], implied: {"yes": ["hook it up for me", "I've no idea how to fit it", "please connect it"], "no": ["I'll fit it", "it's only a spare", "no need to connect it"]}}
  dialogues:
    - |
      U: two big bottles to LS7 3PD between 11 and 2 || count=2; cylinder_size=large; postcode=LS7 3PD; window_start=11:00; window_end=14:00
      A: Want them hooked up?
      U: I can manage || connect=no
      A: Place the order?
      U: please || || agree, book
    - |
      A: What size?
      U: Lightest you have, I've a bad back. || cylinder_size=small
      A: Any fittings?
      U: The rubber pipe has perished. And I wouldn't know how to fit any of it. || fittings=hose; connect=yes
      A: We'll do it.
      U: A regulator too, then. || fittings=hose+regulator
    - |
      U: one tank 30314 || count=1; postcode=30314
      U: gotta be here by 4 || window_end=16:00
      U: not before noon tho || window_start=12:00
    - |
      A: Slots are 8 to 12 or 1 to 5.
      U: afternoon one || window_start=13:00; window_end=17:00
      A: 1 to 5 then.
      U: oh I leave at half four || window_end=16:30
      A: Size?
      U: mid size || cylinder_size=medium
    - |
      U: will a small do 30 guests || || ask
      A: I'd get the medium.
      U: ok three of those || cylinder_size=medium; count=3 || agree
      A: A gauge as well?
      U: no just a wrench || fittings=spanner || refuse
    - |
      A: From what time?
      U: nine || window_start=09:00
      A: Until?
      U: three hours after that || window_end=12:00
      A: Postcode?
      U: BN2 4RA, no, 4RB. BN2 4RB || postcode=BN2 4RB
    - |
      U: turns out the tank wasnt empty, cancel my order || || cancel
      A: Zip?
      U: 97211 || postcode=97211
      A: Cancel the one large?
      U: yeah || || agree, cancel
    - |
      U: reg, hose and gauge with one 13kg || fittings=regulator+hose+gauge; count=1; cylinder_size=medium
      A: Gauge is 22 pounds.
      U: not paying that, drop it || fittings=regulator+hose
      A: Latest we can come?
      U: no limit I'm in all night || window_end=dontcare
    - |
      U: Can I amend my order to the large instead of the small? || cylinder_size=large || change
      A: Yes. Connect it?
      U: Does that cost extra? || || ask
      A: It's free.
      U: Then yes. || connect=yes
