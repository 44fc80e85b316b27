# Model-written and model-labelled.
- name: celebration_cake
  description: Order a decorated cake from a bakery.
  openers: ["I'd like to order a cake", "do you do birthday cakes", "need a cake making"]
  slots:
    customer: {type: text, pool: person, description: Person placing the order, called: [my name, order name], ask: ["Whose name is the order under?", "And you are?"], say: ["the order's under {}", "my name is {}", "{} will be paying"], add: ["under {}"]}
    name_on_cake: {type: text, pool: first_name, description: Name piped on top, called: [name on the cake, piped name], ask: ["What name shall we pipe?", "Who's the cake for?"], say: ["write {} on top", "it's {} who's having the birthday", "the icing should say {}"], add: ["with {} piped on it"]}
    sponge: {type: enum, description: Flavour of the sponge, called: [flavour, sponge], ask: ["Which flavour?", "What sponge would you like?"], say: ["make it {}", "we'd like a {} cake", "her favourite is {}"], add: ["in {}"], values: {vanilla: [Victoria], chocolate: [choc, fudge], lemon: [lemon drizzle], red_velvet: [red velvet]}, implied: {chocolate: ["the more cocoa the better"], lemon: ["something sharp and citrusy"], vanilla: ["just the plainest sponge you do"]}}
    portions: {type: integer, range: [6, 80], description: Slices the cake should give, called: [portions, servings], ask: ["How many should it feed?", "How many slices?"], say: ["it has to feed {}", "we need {} slices", "there are {} coming"], add: ["for {} people"]}
    candles: {type: integer, range: [1, 60], description: Candles supplied, called: [candles], ask: ["How many candles?", "Number of candles?"], say: ["put {} candles in the box", "I need {} candles", "he'll be blowing out {}"], add: ["with {} candles"]}
    ready_on: {type: date, looks: ahead, description: Collection day, called: [collection day, date], ask: ["When's it for?", "Which day will you collect?"], say: ["I'll fetch it {}", "have it ready {}", "I need it by {}"], add: ["for {}"]}
    decorations: {type: text, multiple: true, description: What goes on top, called: [decorations, toppers], ask: ["Any decorations?", "What would you like on top?"], say: ["decorate it with {}", "I'd love {} on top", "cover it in {}"], add: ["topped with {}"], values: [sprinkles, fresh raspberries, gold leaf, sugar roses, fondant dinosaur, macarons, edible glitter, little marzipan footballs]}
    glutenFree: {type: boolean, description: Baked without gluten, called: [gluten free], ask: ["Should it be gluten free?", "Do you need it made without gluten?"], implied: {"yes": ["she's coeliac", "no wheat flour please", "it must be gluten free"], "no": ["normal flour is fine", "we all eat gluten", "needn't be gluten free"]}}
  dialogues:
    - |
      U: Hi! My son Theo turns 7 on Saturday and I'd like to order a cake for that day with his name on || name_on_cake=Theo; ready_on=2027-03-13 || book
      A: Lovely. Seven candles?
      U: Yes please || candles=7 || agree
      A: We have lemon, chocolate or vanilla this week.
      U: The middle one. Twelve kids and four grown-ups eating || sponge=chocolate; portions=16
    - |
      U: red velvet for 20 with macarons and gold leaf || sponge=red_velvet; portions=20; decorations=macarons+gold leaf
      U: lose the gold leaf || decorations=macarons
      U: under dana whitlock but write priya on it || customer=dana whitlock; name_on_cake=priya
    - |
      A: What flavour would you like?
      U: can the lemon be done gluten free? ||  || ask
      A: It can, for 4 pounds more.
      U: great that one then, mum can't have wheat || sponge=lemon; glutenFree=yes
      A: Tomorrow is the earliest. Does that suit?
      U: no too soon, the 19th || ready_on=2027-03-19 || refuse
    - |
      U: I ordered a cake last week and need to move it to Monday || ready_on=2027-03-15 || change
      A: Name on the order?
      U: Colin Marsh || customer=Colin Marsh
      A: Colin Marsh, Monday. Anything else?
      U: Throw in 40 candles. Sorry, 41, she'd kill me || candles=41
    - |
      A: Which sponge?
      U: honestly whichever, its for the office || sponge=dontcare
      A: How many slices?
      U: couple dozen, and some sprinkles || portions=24; decorations=sprinkles
      A: 24 slices with sprinkles. Shall I put it through?
      U: hang on not yet i need to ask my boss ||  || refuse
- name: restaurant_table
  description: Reserve a table at a bistro.
  openers: ["can I get a table", "I'd like to make a dinner reservation", "hoping you can squeeze us in"]
  slots:
    day: {type: date, looks: ahead, description: Date of the reservation, called: [day, date], ask: ["Which day?", "When would you like to come?"], say: ["we'd like to come {}", "the meal is {}", "we're free {}"], add: ["for {}"]}
    sitting: {type: time, hours: [12, 22], description: Time the party sits down, called: [time, sitting], ask: ["What time?", "When will you arrive?"], say: ["we'll arrive at {}", "we want to eat at {}", "seat us at {}"], add: ["at {}"]}
    covers: {type: integer, range: [1, 14], description: Total diners including children, called: [party size, numbers], ask: ["For how many?", "How big is the party?"], say: ["there are {} of us", "we're a party of {}", "lay it for {}"], add: ["for {} people"]}
    high_chairs: {type: integer, range: [1, 4], description: High chairs needed, called: [high chairs], ask: ["How many high chairs?", "Number of baby seats?"], say: ["we need {} high chairs", "{} will be in baby seats", "set out {} high chairs"], add: ["with {} high chairs"]}
    area: {type: enum, description: Seating area, called: [seating, area], ask: ["Where would you like to sit?", "Any seating preference?"], say: ["we'd prefer the {}", "put us at the {}", "the {} would be nice"], add: [], values: {MAIN_ROOM: [main room, dining room], TERRACE: [patio], BAR: [counter]}, implied: {TERRACE: ["we'd like to eat outdoors"], BAR: ["we like perching on stools"], MAIN_ROOM: ["just an ordinary table indoors"]}}
    allergies: {type: text, multiple: true, description: Allergens to tell the kitchen about, called: [allergies], ask: ["Any allergies?", "Anything the kitchen should avoid?"], say: ["one of us is allergic to {}", "my wife can't have {}", "keep {} off our plates"], add: [], values: [peanuts, shellfish, sesame, dairy, raw egg, tree nuts, celery, anything with soy]}
    mobile: {type: phone, description: Contact number, called: [number, mobile], ask: ["A contact number?", "What's your cell?"], say: ["you can ring me on {}", "my cell is {}", "text the confirmation to {}"], add: []}
  dialogues:
    - |
      U: table friday for 2 adults and 3 kids pls || day=2027-03-12; covers=5 || book
      A: I have 5:30 or 8:15.
      U: earlier, theyll be asleep by 8 || sitting=17:30
      A: Any high chairs?
      U: just the one || high_chairs=1
    - |
      A: Can I take a number?
      U: oh seven seven double oh nine hundred
      U: four one two || mobile=07700900412
      A: Any allergies?
      U: sesame and my dad's got a thing with shellfish || allergies=sesame+shellfish
      U: sorry he's not coming is he so just the sesame || allergies=sesame
    - |
      U: It's our 25th anniversary tomorrow and I'd love to take my husband out, just the two of us, somewhere in the open air. || day=2027-03-11; covers=2; area=TERRACE
      A: The terrace is full, but I can offer the bar at 7pm.
      U: Oh dear. Have you anything else? ||  || another
      A: The main room at 7:45?
      U: That will do nicely. || area=MAIN_ROOM; sitting=19:45 || agree
    - |
      U: six people sunday one o'clock || covers=6; day=2027-03-14; sitting=13:00
      U: sit us wherever || area=dontcare
      U: is the kitchen still open at 3 ||  || ask
      U: push it back half an hour || sitting=13:30
    - |
      U: I gotta cancel our table for tonight || day=2027-03-10 || cancel
      A: What number is it under?
      U: 415-555-0138 || mobile=4155550138
      A: Found it. Cancel it now?
      U: Yep, sorry about that ||  || agree, cancel
- name: coffee_ahead
  description: Order coffee for pickup at a cafe.
  openers: ["can I order coffee ahead", "coffee to go please", "I'm doing the coffee run"]
  slots:
    drink: {type: enum, description: Kind of coffee, called: [drink, coffee], ask: ["What are you having?", "Which coffee?"], say: ["I'll have the {}", "{} for me", "make it a {}"], add: [], values: {latte: [caffe latte], flat_white: [flat white], americano: [long black], mocha: [mochaccino]}, implied: {mocha: ["the one with chocolate in"], americano: ["just espresso topped up with hot water"]}}
    milk: {type: enum, description: Milk used, called: [milk], ask: ["Which milk?", "What milk in that?"], say: ["use {} milk", "I take {} milk", "{} milk if you have it"], add: ["with {} milk"], values: {whole: [full fat], skim: [skimmed, nonfat], oat: [oat based], soy: [soya]}, implied: {skim: ["make it skinny"], oat: ["use the Oatly"]}}
    cups: {type: integer, range: [1, 8], description: Number of drinks, called: [cups, quantity], ask: ["How many cups?", "How many of those?"], say: ["I need {} cups", "make {} of them", "{} of us want one"], add: ["{} cups"]}
    shots: {type: integer, range: [1, 4], description: Espresso shots per cup, called: [shots], ask: ["How many shots?", "Shots in each?"], say: ["put {} shots in each", "I take {} shots", "brew it with {} shots"], add: ["with {} shots"]}
    decaf: {type: boolean, description: Use decaffeinated beans, called: [decaf], ask: ["Decaf?", "Want that decaffeinated?"], implied: {"yes": ["I'm off caffeine", "decaf please", "I'd like to sleep tonight so unleaded"], "no": ["I need the caffeine", "not decaf", "regular beans"]}}
    iced: {type: boolean, description: Served over ice, called: [ice], ask: ["Iced?", "Would you like it over ice?"], implied: {"yes": ["over ice", "I want it cold", "make it iced"], "no": ["piping hot please", "no ice", "I need warming up"]}}
    pastries: {type: text, multiple: true, description: Food added to the order, called: [pastries, food], ask: ["Anything to eat?", "Any pastries?"], say: ["bag up {} too", "to eat I'll take {}", "I fancy {}"], add: ["plus {}"], values: [croissant, cinnamon bun, banana bread, pain au chocolat, flapjack, blueberry muffin, cheese scone, toasted everything bagel]}
    pickup: {type: time, hours: [6, 17], description: When it should be ready, called: [pickup time], ask: ["When will you be in?", "Ready for what time?"], say: ["I'll swing by at {}", "have it ready for {}", "I walk past at {}"], add: ["for {}"]}
  dialogues:
    - |
      U: 2 iced oat lattes || cups=2; iced=yes; milk=oat; drink=latte
      A: When?
      U: 20 mins from now || pickup=10:20
      U: oh and a flapjack || pastries=flapjack
    - |
      A: What can I get you?
      U: one flat white double shot || cups=1; drink=flat_white; shots=2
      A: One decaf flat white, two shots?
      U: god no not decaf ive been up since 4 || decaf=no || refuse
      A: Sorry! Regular. Send it through?
      U: please ||  || agree, book
    - |
      U: Do you charge extra for soy? ||  || ask
      A: No, all milks are the same price.
      U: Then a hot mocha with that, plus a croissant and a cinnamon bun. || milk=soy; drink=mocha; iced=no; pastries=croissant+cinnamon bun
      A: The buns are gone. Banana bread instead?
      U: Sure, why not. || pastries=croissant+Banana bread || agree
    - |
      A: How many cups?
      U: me, jo and sam so three. americanos || cups=3; drink=americano
      A: Milk?
      U: whatevers open || milk=dontcare
      A: Pickup time?
      U: quarter to eleven || pickup=10:45
    - |
      U: i put in an order earlier can you make it skinny || milk=skim || change
      A: Done. Anything to eat?
      U: cheese scone || pastries=cheese scone
      A: That's 3.20 more.
      U: ouch no forget the food || pastries= || refuse
- name: grocery_delivery
  description: Arrange a home delivery from a grocer.
  openers: ["I want some shopping delivered", "can you drop off groceries", "need to do my weekly shop"]
  slots:
    basket: {type: text, multiple: true, description: Groceries to deliver, called: [basket, shopping list], ask: ["What do you need?", "What's on the list?"], say: ["I'm out of {}", "put {} in the basket", "bring me {}"], add: ["with {}"], values: [eggs, basmati rice, tinned tomatoes, mature cheddar, bananas, dish soap, frozen peas, extra virgin olive oil, sourdough]}
    addr: {type: text, pool: address, description: Street address for delivery, called: [address], ask: ["Where's it going?", "Delivery address?"], say: ["I live at {}", "bring it to {}", "the address is {}"], add: ["to {}"]}
    deliveryDate: {type: date, looks: ahead, description: Day of delivery, called: [delivery day], ask: ["Which day suits?", "When should we come?"], say: ["deliver it {}", "I'm home {}", "send the van {}"], add: ["for {}"]}
    windowStart: {type: time, hours: [7, 18], description: Earliest arrival, called: [earliest time, start of the slot], ask: ["From what time?", "What's the earliest we can come?"], say: ["don't come before {}", "I'm in from {}", "any time after {} works"], add: ["after {}"]}
    windowEnd: {type: time, hours: [10, 22], after: windowStart, description: Latest arrival, called: [latest time, end of the slot], ask: ["And no later than?", "What's the latest?"], say: ["it has to be here by {}", "I go out at {}", "no later than {}"], add: ["before {}"]}
    allowSubs: {type: boolean, description: Whether missing items may be substituted, called: [substitutions], ask: ["Are substitutes okay?", "May we swap anything that's out?"], implied: {"yes": ["swap anything you're out of", "another brand is fine", "subs are ok"], "no": ["no substitutes", "if it's out just leave it off", "exact items only"]}}
    tip: {type: number, range: [1, 15], money: true, description: Tip for the driver, called: [tip], ask: ["How much for the driver?", "What tip shall I add?"], say: ["tip the driver {}", "add {} as a tip", "give the driver {}"], add: []}
  dialogues:
    - |
      U: need eggs butter and frozen peas tomorrow || basket=eggs+butter+frozen peas; deliveryDate=2027-03-11
      A: What time?
      U: between two and four || windowStart=14:00; windowEnd=16:00
      U: swap the peas for spinach || basket=eggs+butter+spinach
    - |
      A: Where should we deliver?
      U: 18 Larch Close, dear. I've been here 42 years. || addr=18 Larch Close
      A: Would Friday suit?
      U: Not Friday, I have the chiropodist. The day after. || deliveryDate=2027-03-13 || refuse
      A: Are substitutes okay?
      U: No, last time I got prunes instead of plums. || allowSubs=no
    - |
      U: oat milk, tortillas || basket=oat milk+tortillas
      U: also limes || basket=oat milk+tortillas+limes
      U: 902 Alder Ave, today, $5 tip || addr=902 Alder Ave; deliveryDate=2027-03-10; tip=5
      U: checkout ||  || book
    - |
      A: What's the earliest we can come?
      U: 7 || windowStart=07:00
      A: 7am, noted.
      U: no pm! || windowStart=19:00 || refuse
      A: And the latest?
      U: doesnt matter im up all night || windowEnd=dontcare
    - |
      U: Does the driver keep the whole tip? ||  || ask
      A: Yes. Most people add 3.50.
      U: I'll do the same. And any brand's fine if you run out of something. || tip=3.5; allowSubs=yes
      A: Thanks. Anything more?
      U: Actually take the tip off, I have cash. || tip=
- name: butcher_order
  description: Order meat for collection from a butcher.
  openers: ["I'd like to order some meat", "can you put a joint by for me", "after something for a roast"]
  slots:
    meat: {type: enum, description: Animal the main cut comes from, called: [meat], ask: ["Which meat?", "What are you roasting?"], say: ["I'm after {}", "we're having {}", "a nice bit of {} please"], add: ["some {}"], values: {beef: [Angus beef], lamb: [spring lamb], pork: [free range pork], venison: [deer]}, implied: {pork: ["something that gives good crackling"], lamb: ["whatever goes with mint sauce"], beef: ["I'm doing a Wellington"]}}
    weight_kg: {type: number, range: [1, 8], description: Weight of the joint in kilos, called: [weight], ask: ["How many kilos?", "What weight?"], say: ["about {} kilos", "it should weigh {} kg", "cut me {} kilos"], add: ["around {} kg"]}
    max_spend: {type: number, range: [15, 150], money: true, description: Most the customer will pay, called: [budget, limit], ask: ["What's your budget?", "How much do you want to spend?"], say: ["keep it under {}", "I can spend {}", "my limit's {}"], add: ["for under {}"]}
    boned: {type: boolean, description: Bone removed, called: [boning], ask: ["Shall I take the bone out?", "Want it boned?"], implied: {"yes": ["take the bone out", "boned and rolled", "boneless please"], "no": ["leave the bone in", "on the bone", "I'll bone it myself"]}}
    marinated: {type: boolean, description: Marinated in the shop, called: [marinade], ask: ["Want it marinated?", "Shall I put our rub on it?"], implied: {"yes": ["put your garlic rub on it", "marinate it for me", "I'd like it ready seasoned"], "no": ["leave it plain", "I'll season it at home", "no marinade"]}}
    extras: {type: text, multiple: true, description: Other counter items, called: [extras, other bits], ask: ["Anything else from the counter?", "Any extras?"], say: ["chuck in {}", "I'll also take {}", "wrap up {} as well"], add: ["along with {}"], values: [chipolatas, smoked streaky bacon, black pudding, goose fat, marrow bones, suet, sage and onion stuffing, scotch eggs]}
    collect: {type: date, looks: ahead, description: Collection day, called: [collection day], ask: ["When are you collecting?", "For which day?"], say: ["I'll be in {}", "put it by for {}", "my son's collecting {}"], add: ["for {}"]}
  dialogues:
    - |
      U: morning, leg of lamb on the bone, two and a half kilos || meat=lamb; boned=no; weight_kg=2.5
      A: When for?
      U: we're eating it sunday so i'll come in the day before || collect=2027-03-13
      A: Want it marinated?
      U: go on then || marinated=yes
    - |
      U: What's cheaper, beef or venison? ||  || ask
      A: Venison this week, 18 a kilo.
      U: I'll try that. No more than £45 though. || meat=venison; max_spend=45
      A: Two kilos would come in under.
      U: Perfect, order it. || weight_kg=2 || agree, book
    - |
      U: pork 3kg boneless || meat=pork; weight_kg=3; boned=yes
      U: chipolatas, suet and black pudding too || extras=chipolatas+suet+black pudding
      U: dont need the first one, found some in the freezer || extras=suet+black pudding
    - |
      A: Which meat?
      U: I'll pick it up on the 26th by the way || collect=2027-03-26
      A: Right you are. And the meat?
      U: Beef, totally plain, I have my own rub || meat=beef; marinated=no
      A: Budget?
      U: No limit, it's Easter || max_spend=dontcare
    - |
      U: about the order i rang in yesterday can i up it to four kilos || weight_kg=4 || change
      A: Yes. Goose fat for the potatoes?
      U: no ta ||  || refuse
      A: Four kilos, collecting Friday?
      U: weight's right but it's tomorrow || collect=2027-03-11 || refuse
- name: event_catering
  description: Ask a caterer to quote for an event.
  openers: ["we need a caterer", "I'm after a quote for food at a party", "do you cater weddings"]
  slots:
    event_date: {type: date, looks: ahead, description: Day of the event, called: [event date, big day], ask: ["When is the event?", "What's the date of the do?"], say: ["the party is {}", "we need feeding {}", "the event falls on {}"], add: ["for {}"]}
    tasting_date: {type: date, looks: ahead, description: Day of the menu tasting, called: [tasting], ask: ["When could you come for a tasting?", "Which day for the tasting?"], say: ["we can do the tasting {}", "I'd like to sample the menu {}", "let us try the dishes {}"], add: ["with a tasting {}"]}
    headcount: {type: integer, range: [15, 250], description: Total guests, called: [headcount, guest numbers], ask: ["How many guests?", "What's the headcount?"], say: ["we've invited {}", "{} guests in all", "cater for {}"], add: ["for {} guests"]}
    veggie_count: {type: integer, range: [2, 40], description: How many guests are vegetarian, called: [vegetarians, veggie meals], ask: ["How many vegetarians?", "How many meat-free meals?"], say: ["{} of them are vegetarian", "{} don't eat meat", "we need {} veggie meals"], add: []}
    service_style: {type: enum, description: How food is served, called: [service, style], ask: ["How should it be served?", "Which style of service?"], say: ["we're thinking {}", "{} would suit us", "quote for {}"], add: [], values: {buffet: [self-service], plated: [sit-down, table service], canapes: [finger food, nibbles], bbq: [barbecue, cookout]}, implied: {buffet: ["people can help themselves"], plated: ["waiters bringing three courses"], bbq: ["grilled outside over coals"]}}
    per_head: {type: number, range: [12, 120], money: true, description: Budget per guest, called: [budget per head], ask: ["Budget per head?", "How much per person?"], say: ["we can do {} a head", "about {} per person", "no more than {} each"], add: ["at {} a head"]}
    quote_email: {type: email, description: Where the quote is sent, called: [email], ask: ["Where do I send the quote?", "Your email?"], say: ["send the quote to {}", "my email is {}", "I'm on {}"], add: []}
  dialogues:
    - |
      U: We're getting married June 5th, 60 on my side and 45 on his. || event_date=2027-06-05; headcount=105
      A: Congratulations! Buffet or plated?
      U: The latter. Eleven are vegetarian. || service_style=plated; veggie_count=11
      A: Could you taste on the 20th of March?
      U: We could! || tasting_date=2027-03-20 || agree
    - |
      A: Your email?
      U: ravi dot shah at example dot com || quote_email=ravi.shah@example.com
      A: How many guests?
      U: thirty and half of them don't eat meat || headcount=30; veggie_count=15
      A: Style?
      U: they can just grab a plate and help themselves || service_style=buffet
    - |
      U: finger food, 80 ppl, april 16 || service_style=canapes; headcount=80; event_date=2027-04-16
      U: 22.50 pp max || per_head=22.5
      U: tasting a week before the event || tasting_date=2027-04-09
    - |
      U: last year's lot charged us 55 a head and ran out. what's your minimum? ||  || ask
      A: 25 a head for a barbecue.
      U: ok we'll take that || per_head=25; service_style=bbq || agree
      A: When would you like a tasting?
      U: any day, im retired || tasting_date=dontcare
    - |
      U: I have a booking for 1 May and numbers have dropped to 48 || event_date=2027-05-01; headcount=48 || change
      A: Noted. Tasting on Monday?
      U: Got another day? ||  || another
      A: Tuesday?
      U: Fine. New quote to events@example.org please || tasting_date=2027-03-16; quote_email=events@example.org || agree
- name: wine_gift_case
  description: Send a case of wine from a merchant.
  openers: ["I want to send someone wine", "can you put a case together", "looking to order a few bottles"]
  slots:
    styles: {type: enum, multiple: true, description: Styles of wine in the case, called: [styles, wines], ask: ["Which styles?", "What do they drink?"], say: ["fill it with {}", "they drink {}", "I'd like {} in there"], add: ["of {}"], values: {red: [reds], white: [whites], rose: [rosé, pink], sparkling: [fizz, bubbly], dessert: [sweet wine]}, implied: {sparkling: ["something that goes pop"], red: ["he lives on Malbec"], white: ["she's a Chardonnay fan"]}}
    btls: {type: integer, range: [3, 24], description: Number of bottles, called: [bottles], ask: ["How many bottles?", "What size case?"], say: ["send {} bottles", "a case of {}", "{} bottles should do"], add: ["{} bottles"]}
    sender: {type: text, pool: person, description: Who the gift is from, called: [sender, my name], ask: ["Who's it from?", "Your name?"], say: ["it's from {}", "sign it {}", "I'm {}"], add: ["from {}"]}
    recipient: {type: text, pool: person, description: Who receives the case, called: [recipient], ask: ["Who's it going to?", "Recipient's name?"], say: ["it's for {}", "address it to {}", "{} is the lucky one"], add: ["for {}"]}
    ship_postcode: {type: text, pool: postcode, description: Recipient's postcode, called: [postcode, zip], ask: ["Their postcode?", "What zip is it going to?"], say: ["their postcode is {}", "ship to {}", "they live in {}"], add: ["to {}"]}
    buyer_dob: {type: date, looks: birth, description: Buyer's date of birth for the age check, called: [date of birth], ask: ["Your date of birth?", "When were you born?"], say: ["I was born {}", "my date of birth is {}", "my ID says {}"], add: []}
    organic: {type: boolean, description: Organic wines only, called: [organic], ask: ["Organic only?", "Should they all be organic?"], implied: {"yes": ["organic only", "nothing grown with pesticides", "she only drinks organic"], "no": ["needn't be organic", "conventional is fine", "skip the organic range"]}}
  dialogues:
    - |
      U: Half a dozen reds for Martin Oakes, from Sue Oakes || btls=6; styles=red; recipient=Martin Oakes; sender=Sue Oakes
      A: Your date of birth?
      U: Flattered! 9 August 1961 || buyer_dob=1961-08-09
      U: Put some fizz in as well || styles=red+sparkling
    - |
      A: Which styles?
      U: white and pink, no red it gives her migraines || styles=white+rose
      A: Cases come in 3, 6 or 12.
      U: biggest || btls=12
      A: Organic only?
      U: nah || organic=no
    - |
      U: do you deliver to islands ||  || ask
      A: Most. What's the postcode?
      U: PO30 1AB || ship_postcode=PO30 1AB
      A: We do. Who's it for?
      U: ana lima. no wait thats me lol. its for ben cho || sender=ana lima; recipient=ben cho
    - |
      U: nine bottles all organic any style || btls=9; organic=yes; styles=dontcare
      U: born march third nineteen ninety || buyer_dob=1990-03-03
      U: place the order ||  || book
    - |
      U: Bubbly and something sweet for after pudding, for Leila Haddad. || styles=sparkling+dessert; recipient=Leila Haddad
      A: Sparkling and dessert wine, from Leila Haddad?
      U: TO her. From Omar Reid. || sender=Omar Reid || refuse
      A: Apologies. Dessert wine adds 30.
      U: Leave that out then. || styles=sparkling
- name: keg_order
  description: Order kegs of beer from a brewery for a party.
  openers: ["can I get a keg", "need beer for a party", "do you sell kegs to the public"]
  slots:
    beer: {type: enum, description: Beer in the kegs, called: [beer], ask: ["Which beer?", "What do you want on tap?"], say: ["we'll have the {}", "fill them with {}", "everyone drinks {}"], add: ["of {}"], values: {LAGER: [pilsner], IPA: [pale ale], STOUT: [porter], WHEAT: [hefeweizen, wheat beer]}, implied: {IPA: ["the hoppiest thing you brew"], STOUT: ["something black and creamy"], LAGER: ["just something light and fizzy"]}}
    kegCount: {type: integer, range: [1, 8], description: Number of kegs, called: [kegs], ask: ["How many kegs?", "Number of barrels?"], say: ["we need {} kegs", "{} barrels should cover it", "roll out {} kegs"], add: ["{} kegs"]}
    glassCount: {type: integer, range: [20, 200], description: Glasses lent, called: [glasses], ask: ["How many glasses?", "How many pint glasses shall we lend you?"], say: ["lend us {} glasses", "we'll want {} pint glasses", "box up {} glasses"], add: ["with {} glasses"]}
    dropOff: {type: date, looks: ahead, description: Day kegs are delivered, called: [delivery day, drop-off], ask: ["When do we deliver?", "Which day do you need them?"], say: ["drop them off {}", "we need the beer {}", "deliver {}"], add: ["for {}"]}
    emptiesPickup: {type: date, looks: ahead, after: dropOff, description: Day empties are collected, called: [empties pickup], ask: ["When can we fetch the empties?", "Which day for the empties?"], say: ["fetch the empties {}", "we'll be done with them {}", "take them away {}"], add: ["until {}"]}
    chiller: {type: boolean, description: Tap and cooler included, called: [cooler, tap], ask: ["Need a tap and cooler?", "Shall I add the chiller?"], implied: {"yes": ["we've no way to keep it cold", "include the cooler", "we need the tap kit"], "no": ["I own a kegerator", "no cooler", "the hall has its own taps"]}}
    venue: {type: text, pool: address, description: Delivery address, called: [venue, address], ask: ["Where's the party?", "Address?"], say: ["the party's at {}", "deliver to {}", "we're at {}"], add: ["at {}"]}
  dialogues:
    - |
      U: yo 2 kegs of IPA for saturday || kegCount=2; beer=IPA; dropOff=2027-03-13
      A: When can we fetch the empties?
      U: two days later || emptiesPickup=2027-03-15
      A: Need a tap and cooler?
      U: my roommate has a kegerator || chiller=no
    - |
      U: We've 90 coming to the rugby club. How many kegs is that? ||  || ask
      A: I'd suggest three.
      U: Three it is, and a glass for each of them. || kegCount=3; glassCount=90 || agree
      A: Which beer?
      U: Something black, it's for St Patrick's. || beer=STOUT
    - |
      U: lager one keg 7 mill lane || beer=LAGER; kegCount=1; venue=7 mill lane
      U: from the 19th to the 22nd || dropOff=2027-03-19; emptiesPickup=2027-03-22
      U: number 17 i mean, 17 mill lane || venue=17 mill lane
    - |
      A: The lager's on offer this week.
      U: meh what else ||  || another
      A: A wheat beer, just tapped.
      U: ooh yes. with the cooler and 50 glasses || beer=WHEAT; chiller=yes; glassCount=50 || agree
      U: scrap the glasses well use paper cups || glassCount=
    - |
      U: Party's off, I need to cancel my kegs ||  || cancel
      A: Which delivery was that?
      U: This Friday, 410 Canal Street || dropOff=2027-03-12; venue=410 Canal Street
      A: Cancelled.
      U: Thanks. Catch the game last night? ||  || off_topic
- name: veg_box
  description: Start a regular vegetable box.
  openers: ["I'd like to sign up for a veg box", "interested in your produce subscription", "can I get vegetables delivered regularly"]
  slots:
    box_size: {type: enum, description: Size of box, called: [size], ask: ["Which size?", "How big a box?"], say: ["I'll take the {} box", "a {} one is enough", "send the {} size"], add: ["a {} one"], values: {S: [small, mini], M: [medium, regular], L: [large, family]}, implied: {S: ["I only cook for myself"], L: ["I've a houseful to feed"]}}
    frequency: {type: enum, description: How often it arrives, called: [frequency], ask: ["How often?", "How regularly do you want it?"], say: ["send it {}", "I'd like one {}", "deliver {}"], add: ["{}"], values: {weekly: [every week], fortnightly: [every other week, every two weeks], monthly: [once a month]}, implied: {fortnightly: ["one week on, one week off"], monthly: ["twelve a year is plenty"]}}
    never_send: {type: text, multiple: true, description: Produce to leave out, called: [dislikes, exclusions], ask: ["Anything you never want?", "What should we leave out?"], say: ["never send {}", "we can't stand {}", "leave out {}"], add: ["without {}"], values: [beetroot, swede, okra, brussels sprouts, fennel, cilantro, jerusalem artichokes, turnips]}
    favourites: {type: text, multiple: true, description: Produce to include when in season, called: [favourites], ask: ["Any favourites?", "What would you like lots of?"], say: ["we love {}", "always include {}", "go heavy on {}"], add: ["with plenty of {}"], values: [carrots, kale, new potatoes, leeks, purple sprouting broccoli, zucchini, cherry tomatoes, fennel]}
    first_box: {type: date, looks: ahead, description: First delivery, called: [start date], ask: ["When should we start?", "Date of the first box?"], say: ["start me off {}", "the first one can come {}", "begin {}"], add: ["starting {}"]}
    safe_place: {type: text, description: Where to leave the box, called: [safe place], ask: ["Where do we leave it?", "Is there a safe place if you're out?"], say: ["leave it by the {}", "the {} is a safe spot", "tuck it next to the {}"], add: [], values: [porch, side gate, back door, recycling bins, garage, log store, big blue planter, greenhouse]}
    account_email: {type: email, description: Login email, called: [email], ask: ["Email for the account?", "What's your email?"], say: ["sign me up as {}", "use {}", "reminders go to {}"], add: []}
  dialogues:
    - |
      A: Any likes or dislikes?
      U: love leeks and kale, hate beetroot || favourites=leeks+kale; never_send=beetroot
      U: husband's just shouted that kale goes on the hate list || favourites=leeks; never_send=beetroot+kale
      A: Ha. How often?
      U: every other week || frequency=fortnightly
    - |
      U: It's only me so the littlest box, weekly. || box_size=S; frequency=weekly
      A: We're in your area on Tuesday the 16th or Tuesday the 23rd.
      U: I'm away for the first so the second. || first_box=2027-03-23
      A: Where do we leave it?
      U: In the log store. || safe_place=log store
    - |
      U: family box monthly || box_size=L; frequency=monthly
      U: email is greenhouse42
      U: at example dot net || account_email=greenhouse42@example.net
      U: sign me up ||  || book
    - |
      U: is there okra in this weeks box ||  || ask
      A: There is. Shall I exclude it?
      U: yes and turnips || never_send=okra+turnips || agree
      A: Done. Safe place?
      U: anywhere, its a quiet street || safe_place=dontcare
    - |
      U: I'd like to switch my subscription from large to medium || box_size=M || change
      A: Sure. Your email?
      U: T.Okafor@example.com || account_email=t.okafor@example.com
      A: Medium for t.okafor@example.com, correct?
      U: Correct, and use the porch from now on || safe_place=porch || agree
- name: deli_platters
  description: Order sandwich platters for an office lunch.
  openers: ["need sandwiches for the office", "can I order a lunch platter", "I'm sorting lunch for my team"]
  slots:
    company: {type: text, pool: company, description: Business being billed, called: [company], ask: ["Which company?", "Who do we bill?"], say: ["bill {}", "I'm calling from {}", "it's on the {} account"], add: ["for {}"]}
    n_platters: {type: integer, range: [1, 12], description: Platters ordered, called: [platters, trays], ask: ["How many platters?", "How many trays?"], say: ["we'll take {} platters", "send {} trays", "{} platters is enough"], add: ["{} trays"]}
    floor: {type: integer, range: [2, 30], description: Floor to deliver to, called: [floor], ask: ["Which floor?", "What level are you on?"], say: ["we're on floor {}", "come up to level {}", "press {} in the elevator"], add: ["to floor {}"]}
    fillings: {type: text, multiple: true, description: Sandwich fillings, called: [fillings], ask: ["Which fillings?", "What do you want in them?"], say: ["fill them with {}", "people like {}", "do a mix of {}"], add: ["with {}"], values: [egg mayo, pastrami, coronation chicken, tuna, falafel, brie and cranberry, turkey club, roasted red pepper]}
    bread: {type: enum, description: Bread used, called: [bread], ask: ["Which bread?", "On what bread?"], say: ["put them on {}", "we prefer {}", "use {}"], add: ["on {}"], values: {white: [white sliced], whole_wheat: [wholemeal, brown], wrap: [wraps, tortillas], baguette: [French stick]}, implied: {wrap: ["rolled up rather than sliced"], baguette: ["the long crusty kind"]}}
    eta: {type: time, hours: [10, 15], description: Delivery time, called: [delivery time], ask: ["What time?", "When's lunch?"], say: ["get it here by {}", "we break at {}", "deliver at {}"], add: ["by {}"]}
    plates: {type: boolean, description: Include plates and napkins, called: [plates, napkins], ask: ["Need plates and napkins?", "Shall we bring plates?"], implied: {"yes": ["we've nothing to eat off", "bring plates", "napkins and plates too"], "no": ["we have our own crockery", "no disposables", "skip the plates"]}}
  dialogues:
    - |
      U: Hi it's Norland Partners, 3 trays for noon please || company=Norland Partners; n_platters=3; eta=12:00 || book
      A: Which fillings?
      U: Tuna and falafel on brown || fillings=Tuna+falafel; bread=whole_wheat
      A: Floor?
      U: Ninth || floor=9
    - |
      A: Our bestsellers are pastrami, egg mayo and turkey club.
      U: first and last, egg stinks the place out || fillings=pastrami+turkey club
      A: How many platters?
      U: how many does one feed? theres 19 of us ||  || ask
      A: About five.
      U: four then || n_platters=4
    - |
      U: two platters wraps half twelve || n_platters=2; bread=wrap; eta=12:30
      U: we've got our own crockery || plates=no
      U: make it one more platter || n_platters=3
    - |
      U: 5 trays to floor 2 || n_platters=5; floor=2
      A: Two trays to floor five?
      U: other way round ||  || refuse
      A: Five to floor two. Plates?
      U: yes pls, any bread is fine || plates=yes; bread=dontcare
    - |
      U: Our morning's overrunning, can Brightwell Labs' order come later? || company=Brightwell Labs || change
      A: 1:15 or 1:45?
      U: Neither really. Could you do 2? || eta=14:00 || refuse
      A: We can do 2.
      U: Lifesaver. ||  || agree
- name: distillery_tasting
  description: Book a tasting at a distillery.
  openers: ["I'd like to book a tasting", "can we come and try your spirits", "got any spaces on a tasting"]
  slots:
    flight: {type: enum, description: Spirit being tasted, called: [flight, tasting], ask: ["Which flight?", "What would you like to taste?"], say: ["we want the {} flight", "we're {} people", "book the {} session"], add: ["for {}"], values: {gin: [dry gin], whisky: [whiskey, single malt], rum: [spiced rum]}, implied: {gin: ["the one with all the juniper"], whisky: ["we fancy a few peaty drams"], rum: ["the sugar cane one"]}}
    drinkers: {type: integer, range: [1, 12], description: Guests who will taste, called: [drinkers, tasters], ask: ["How many are tasting?", "How many drinkers?"], say: ["{} of us are drinking", "pour for {}", "{} tasting tickets"], add: ["for {} tasters"]}
    non_drinkers: {type: integer, range: [1, 5], description: Guests on soft drinks, called: [non-drinkers, drivers], ask: ["How many aren't drinking?", "How many drivers?"], say: ["{} will be on soft drinks", "we've {} designated drivers", "{} won't touch alcohol"], add: ["plus {} non-drinkers"]}
    visit_date: {type: date, looks: ahead, description: Day of the visit, called: [date], ask: ["Which day?", "When are you visiting?"], say: ["we're in the area {}", "we'd come {}", "put us in for {}"], add: ["on {}"]}
    session_time: {type: time, hours: [11, 19], description: Start of the session, called: [time, session], ask: ["Which session time?", "What time suits?"], say: ["we'd start at {}", "the {} session", "we can get there for {}"], add: ["at {}"]}
    voucher: {type: text, code: ["AAA-####", "GV#####"], description: Gift voucher code, called: [voucher, code], ask: ["What's the voucher code?", "Code on the gift card?"], say: ["my voucher is {}", "the gift card says {}", "use code {}"], add: ["with voucher {}"]}
    lead_phone: {type: phone, description: Organiser's number, called: [phone number], ask: ["Best number for you?", "Phone?"], say: ["call me on {}", "my number's {}", "reach me at {}"], add: []}
  dialogues:
    - |
      U: Five of us for the whisky one, but one's driving so she won't taste || flight=whisky; drinkers=4; non_drinkers=1
      A: Which day?
      U: A week on Saturday || visit_date=2027-03-20
      A: 11, 2 or 5?
      U: 11's a bit early for scotch. The last one || session_time=17:00
    - |
      U: got a voucher for my 50th its GV20418 || voucher=GV20418
      A: That covers two for gin or rum.
      U: two for the juniper stuff then || drinkers=2; flight=gin
      A: Sunday at 3pm?
      U: sunday yes but make it 1 || visit_date=2027-03-14; session_time=13:00
    - |
      U: rum, april 2nd, any time || flight=rum; visit_date=2027-04-02; session_time=dontcare
      U: 3 drinking 2 not || drinkers=3; non_drinkers=2
      U: 07700 900655 book it || lead_phone=07700900655 || book
    - |
      A: Voucher code?
      U: KLM-4471 || voucher=KLM-4471
      A: That expired in January, I'm afraid.
      U: Ugh, take it off. How much without? || voucher= || ask
      A: 35 each. Go ahead?
      U: Let me think about it. ||  || refuse
    - |
      U: we're booked in tomorrow but need to move it ||  || change
      A: To when?
      U: same day next week || visit_date=2027-03-18
      A: And the number on the booking?
      U: two oh two five five five oh one seven nine || lead_phone=2025550179
