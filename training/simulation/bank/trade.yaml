# Model-written and model-labelled.
- name: pallet_freight
  description: Book a road haulier to move pallets.
  openers: ["I've got a load to move", "need a freight quote", "can you shift some pallets for us"]
  slots:
    origin: {type: text, pool: city, description: Collection town, called: [origin, collection point], ask: ["Where from?", "Where does it load?"], say: ["it loads in {}", "collect from {}", "the goods are in {}"], add: ["from {}", "out of {}"]}
    dest: {type: text, pool: city, description: Delivery town, called: [destination], ask: ["Where to?", "Where does it tip?"], say: ["it's going to {}", "deliver into {}", "the consignee is in {}"], add: ["to {}"]}
    plts: {type: integer, range: [1, 26], description: Pallet count, called: [pallets, skids], ask: ["How many pallets?", "Skid count?"], say: ["there are {} pallets", "it's {} skids", "we need {} spaces"], add: ["{} pallets"]}
    gross_kg: {type: integer, range: [100, 9000], description: Total weight in kilos, called: [weight], ask: ["Total weight?", "How many kilos?"], say: ["it weighs {} kg", "{} kilos all in", "gross is {}"], add: ["weighing {} kg"]}
    load_date: {type: date, looks: ahead, description: Collection day, called: [collection day], ask: ["When's it ready?", "Loading which day?"], say: ["it's ready {}", "load it {}", "send a truck {}"], add: ["loading {}"]}
    trailer: {type: enum, description: Trailer type, called: [trailer], ask: ["Which trailer?", "What equipment?"], say: ["we need a {}", "send a {}", "it goes on a {}"], add: ["on a {}"], values: {curtainsider: [tautliner], reefer: [fridge trailer], flatbed: [flat deck], dry_van: [dry van, box trailer]}, implied: {reefer: ["it has to stay frozen"], flatbed: ["we're craning it on from above"], curtainsider: ["we need the sides to pull back"]}}
    tail_lift: {type: boolean, description: Tail lift needed, called: [tail lift, liftgate], ask: ["Need a tail lift?", "Liftgate required?"], implied: {"yes": ["there's no forklift at the other end", "we'll need a liftgate", "it has to be lowered to the kerb"], "no": ["they have a dock", "forklifts at both ends", "no tail lift"]}}
    hazmat: {type: boolean, description: Dangerous goods, called: [hazardous], ask: ["Is it hazardous?", "Any dangerous goods?"], implied: {"yes": ["it's flammable", "it's an ADR load", "it needs placards"], "no": ["nothing dangerous", "non haz", "it's totally harmless"]}}
  dialogues:
    - |
      U: 6 skids Dayton to Memphis, non haz || plts=6; origin=Dayton; dest=Memphis; hazmat=no
      A: Total weight?
      U: 500 kilos apiece || gross_kg=3000
      A: Liftgate?
      U: they've got a dock || tail_lift=no
    - |
      U: It's ice cream so it has to stay at minus 18. Ready Friday. || trailer=reefer; load_date=2027-03-12
      A: Where to?
      U: Cardiff, from our place in Truro. || dest=Cardiff; origin=Truro
      A: That's 640. Book it?
      U: Too rich. I'll ring round first. ||  || refuse
    - |
      U: flatbed tomorrow two tonnes || trailer=flatbed; load_date=2027-03-11; gross_kg=2000
      U: into glasgow || dest=glasgow
      U: customer's just said paisley || dest=paisley
      U: book ||  || book
    - |
      A: Which trailer?
      U: whatever's free. its 4 pallets of paint thinner, flammable || trailer=dontcare; plts=4; hazmat=yes
      A: The first ADR driver is Monday.
      U: that'll have to do || load_date=2027-03-15 || agree
      U: no forklift at delivery btw || tail_lift=yes
    - |
      U: Need to amend our booking out of Reno || origin=Reno || change
      A: I show ten pallets.
      U: Two didn't pass QC so take those off || plts=8
      A: Done.
      U: Does that change the rate? ||  || ask
- name: container_export
  description: Book a shipping container for export.
  openers: ["we need to ship a container", "looking for an ocean freight booking", "I've an export order to send by sea"]
  slots:
    shipper: {type: text, pool: company, description: Exporting company, called: [shipper, exporter], ask: ["Who's the shipper?", "Exporter's name?"], say: ["the shipper is {}", "we're {}", "{} is sending it"], add: ["on behalf of {}"]}
    consignee: {type: text, pool: company, description: Receiving company, called: [consignee, buyer], ask: ["Who's the consignee?", "Who receives it?"], say: ["consign it to {}", "our buyer is {}", "{} takes delivery"], add: []}
    destCountry: {type: text, pool: country, description: Destination country, called: [country, destination], ask: ["Which country?", "Where's it bound?"], say: ["it's bound for {}", "we're exporting to {}", "it lands in {}"], add: ["to {}"]}
    equipment: {type: enum, description: Container size, called: [container size, box], ask: ["Which size box?", "What container?"], say: ["we need a {}", "it'll fill a {}", "book a {}"], add: ["in a {}"], values: {20GP: [twenty foot, 20ft], 40GP: [standard forty, 40ft], 40HC: [high cube], LCL: [shared container, groupage load]}, implied: {LCL: ["we can share with other cargo"], 40HC: ["we need the extra headroom"], 20GP: ["the smallest box to ourselves"]}}
    commodities: {type: text, multiple: true, description: Goods shipped, called: [cargo, goods], ask: ["What's the cargo?", "Which commodities?"], say: ["we're shipping {}", "the cargo is {}", "it's packed with {}"], add: ["of {}"], values: [ceramic tiles, malt, tractor parts, wool, used clothing, flat pack furniture, lentils, stainless steel sinks]}
    cargoValue: {type: number, range: [3000, 95000], money: true, description: Declared value, called: [value], ask: ["Declared value?", "What's it worth?"], say: ["the invoice is for {}", "declare {}", "it's valued at {}"], add: []}
    sailing: {type: date, looks: ahead, description: Departure date, called: [sailing, ETD], ask: ["Which sailing?", "When should it leave?"], say: ["it should sail {}", "get it on the vessel {}", "ETD {}"], add: ["sailing {}"]}
  dialogues:
    - |
      U: One 20ft of malt to Japan please || equipment=20GP; commodities=malt; destCountry=Japan
      A: Vessels leave 18 March, 25 March and 1 April.
      U: The last, it's still being bagged || sailing=2027-04-01
      A: Consignee?
      U: Kita Brewing || consignee=Kita Brewing
    - |
      A: Who's the shipper?
      U: Ashby Mills, selling to Lima Textil in Peru. || shipper=Ashby Mills; consignee=Lima Textil; destCountry=Peru
      A: Cargo?
      U: Wool, just three bales, so happy to share a box. || commodities=Wool; equipment=LCL
      A: Value?
      U: Forty-two hundred. || cargoValue=4200
    - |
      U: high cube, tractor parts and tyres, ghana || equipment=40HC; commodities=tractor parts+tyres; destCountry=ghana
      U: tyres are going separately || commodities=tractor parts
      U: value 61k any sailing || cargoValue=61000; sailing=dontcare
    - |
      U: how long is the transit to Chile ||  || ask
      A: About 32 days.
      U: ok thats fine, Chile then. lentils || destCountry=Chile; commodities=lentils
      A: A 40ft on the 22nd?
      U: yes confirm it || equipment=40GP; sailing=2027-03-22 || agree, book
    - |
      U: Please roll our booking. Shipper is Corvid Ceramics. || shipper=Corvid Ceramics || change
      A: It sails on 16 March.
      U: A week later. || sailing=2027-03-23
      A: Consignee still Dar Trading?
      U: That deal fell through, leave it blank for now. || consignee= || refuse
- name: feed_delivery
  description: Order livestock feed for a farm.
  openers: ["we're running low on feed", "I'd like to order a load of feed", "need the feed wagon out"]
  slots:
    farm: {type: text, description: Farm name, called: [farm], ask: ["Which farm?", "Where's it for?"], say: ["it's for {}", "we're at {}", "bring it up to {}"], add: ["at {}"], values: [Hilltop Farm, Low Garth, Bar K Ranch, Willow Creek Dairy, Pen y Bryn, Manor Farm, Three Oaks, Old Rectory Holding]}
    livestock: {type: enum, description: Animals being fed, called: [stock, animals], ask: ["What are you feeding?", "Which animals?"], say: ["it's for the {}", "we keep {}", "I'm feeding {}"], add: ["for the {}"], values: {cattle: [cows, heifers], sheep: [ewes], pigs: [hogs, sows], poultry: [hens, chickens]}, implied: {sheep: ["we're in the middle of lambing"], cattle: ["it's for the milking herd"], poultry: ["it's for the layers"]}}
    tonnes: {type: number, range: [1, 28], description: Tonnes ordered, called: [tonnage], ask: ["How many tonnes?", "How much?"], say: ["send {} tonnes", "we'll take {} ton", "the bin holds {} tonnes so fill it"], add: ["{} tonnes"]}
    protein_pct: {type: integer, range: [12, 24], description: Protein percentage, called: [protein], ask: ["What protein level?", "Which percentage?"], say: ["the {} percent", "protein at {}", "we feed a {} percent ration"], add: ["at {} percent"]}
    bagged: {type: boolean, description: In bags rather than bulk, called: [bags], ask: ["Do you want it bagged?", "In bags?"], implied: {"yes": ["in sacks please", "we've no silo", "bag it"], "no": ["blow it into the bin", "loose is fine", "bulk"]}}
    additives: {type: text, multiple: true, description: Supplements mixed in, called: [additives, supplements], ask: ["Any additives?", "Anything mixed in?"], say: ["mix in {}", "add {}", "we want {} through it"], add: ["with {}"], values: [molasses, magnesium, live yeast, selenium, oyster shell, seaweed meal, biotin, vitamin E]}
    due: {type: date, looks: ahead, description: Delivery day, called: [delivery day], ask: ["When do you need it?", "Which day?"], say: ["get it here {}", "we need it by {}", "come {}"], add: ["for {}"]}
  dialogues:
    - |
      U: its Low Garth, three ton of ewe nuts, the eighteen percent || farm=Low Garth; tonnes=3; livestock=sheep; protein_pct=18
      A: Bagged?
      U: no blow it in || bagged=no
      A: Monday?
      U: we'll be out by then. friday || due=2027-03-12 || refuse
    - |
      A: What are you feeding?
      U: About 200 hens. Half a tonne will do, in sacks. || livestock=poultry; tonnes=0.5; bagged=yes
      A: Oyster shell mixed in?
      U: Yes, and seaweed meal. || additives=Oyster shell+seaweed meal || agree
      U: Has it stopped raining your end? ||  || off_topic
    - |
      U: 12 t for the milkers w magnesium and molasses || tonnes=12; livestock=cattle; additives=magnesium+molasses
      U: live yeast instead of the molasses || additives=magnesium+live yeast
      U: tomorrow. order it || due=2027-03-11 || book
    - |
      U: What's the price gap between 16 and 20 percent for hogs? || livestock=pigs || ask
      A: 22 a ton.
      U: The lower one then. || protein_pct=16
      A: Which day?
      U: Any, somebody's always around at Bar K Ranch. || due=dontcare; farm=Bar K Ranch
    - |
      U: can you hold off our load the lane's flooded ||  || change
      A: Is that Manor Farm, eight tonnes?
      U: thats us || farm=Manor Farm; tonnes=8 || agree
      A: When instead?
      U: try a week today || due=2027-03-17
- name: farm_contractor
  description: Book an agricultural contractor for field work.
  openers: ["I need a contractor for some field work", "can you fit our fields in", "got some tractor work wants doing"]
  slots:
    operations: {type: enum, multiple: true, description: Field operations, called: [jobs, work], ask: ["What work?", "Which jobs?"], say: ["we need {}", "it wants {}", "put us down for {}"], add: ["for {}"], values: {plough: [ploughing, plowing], drill: [drilling, seeding], spray: [spraying], bale: [baling], spread: [muck spreading]}, implied: {plough: ["the ground needs turning over"], drill: ["I want the seed put in"], spread: ["there's a heap of manure to go on"]}}
    acres: {type: number, range: [4, 400], description: Area in acres, called: [acreage], ask: ["How many acres?", "What area?"], say: ["it's {} acres", "there's {} acres to do", "we farm {} acres"], add: ["on {} acres"]}
    crop_next: {type: text, description: Crop the work is for, called: [new crop], ask: ["What's going in?", "Which crop is it for?"], say: ["it's going into {}", "this year it's {}", "we're growing {}"], add: ["for {}"], values: [spring barley, maize, oats, soybeans, sugar beet, grass, linseed, stubble turnips]}
    crop_prev: {type: text, description: Previous crop, called: [last crop], ask: ["What was in it last?", "Previous crop?"], say: ["last year it was {}", "it's coming out of {}", "we've just had {} off it"], add: ["after {}"], values: [winter wheat, potatoes, clover, corn, oilseed rape, field beans, alfalfa, oats]}
    start_date: {type: date, looks: ahead, description: Start of work, called: [start day], ask: ["When should we start?", "Which day?"], say: ["start {}", "it'll be fit to travel {}", "come {}"], add: ["from {}"]}
    rate_per_acre: {type: number, range: [8, 70], money: true, description: Agreed rate per acre, called: [rate], ask: ["What rate did you have in mind?", "How much an acre?"], say: ["I'll pay {} an acre", "call it {} per acre", "my rate is {}"], add: ["at {} an acre"]}
    farm_fuel: {type: boolean, description: Farmer supplies diesel, called: [diesel, fuel], ask: ["Will you supply the diesel?", "Can we use your fuel?"], implied: {"yes": ["fill up from our tank", "diesel's on us", "we'll supply fuel"], "no": ["bring your own diesel", "our tank's dry", "price it with your fuel"]}}
  dialogues:
    - |
      U: 45 acres wants ploughing and drilling, spring barley after potatoes || acres=45; operations=plough+drill; crop_next=spring barley; crop_prev=potatoes
      A: 58 an acre?
      U: 52 and you can fill from our tank || rate_per_acre=52; farm_fuel=yes || refuse
      A: Done. Start Monday?
      U: aye || start_date=2027-03-15 || agree
    - |
      A: What area?
      U: Two fields, an 80 and a 40. || acres=120
      A: What's going in?
      U: Well it was corn last year, so soybeans. || crop_prev=corn; crop_next=soybeans
      A: What work?
      U: Just get the seed in the ground. || operations=drill
    - |
      U: spraying, oats, 17.5 acres || operations=spray; crop_next=oats; acres=17.5
      U: muck spreading too while youre here || operations=spray+spread
      U: bring your own diesel, any day thats dry || farm_fuel=no; start_date=dontcare
    - |
      U: What do you charge for baling? Jim next door said 14. ||  || ask
      A: It's 16 an acre now.
      U: Fair enough, book me in. || operations=bale; rate_per_acre=16 || agree, book
      A: When?
      U: First of June. It's grass. || start_date=2027-06-01; crop_next=grass
    - |
      U: too wet for tomorrow we'll have to move you ||  || change
      A: Saturday?
      U: anything later ||  || another
      A: The 19th or the 24th.
      U: second one || start_date=2027-03-24
- name: wholesale_account
  description: Open a trade account with a wholesaler.
  openers: ["I'd like to open a trade account", "how do I buy from you wholesale", "we want to become a stockist"]
  slots:
    legal_name: {type: text, pool: company, description: Registered company name, called: [registered name, legal name], ask: ["Registered company name?", "What's the legal entity?"], say: ["we're registered as {}", "the legal entity is {}", "on paper we're {}"], add: []}
    trading_as: {type: text, description: Name over the door, called: [trading name, shop name], ask: ["Trading name?", "What's the shop called?"], say: ["we trade as {}", "the sign says {}", "customers know us as {}"], add: ["for {}"], values: [Corner Stop, The Pantry, Bits and Bobs, Quik Mart, Harbour Stores, Juniper, Mrs Patel's, Route 9 General Store]}
    tax_id: {type: text, code: ["GB#########", "##-#######"], description: VAT number or EIN, called: [VAT number, tax ID], ask: ["VAT number or EIN?", "Tax ID?"], say: ["our VAT number is {}", "the EIN is {}", "tax ID {}"], add: []}
    ranges: {type: text, multiple: true, description: Product ranges wanted, called: [ranges, lines], ask: ["Which ranges?", "What will you be buying?"], say: ["we'd stock {}", "we mostly need {}", "we're interested in {}"], add: ["to buy {}"], values: [confectionery, soft drinks, greeting cards, pet food, toiletries, candles, household cleaning, crisps]}
    monthly_spend: {type: number, range: [200, 9000], money: true, description: Expected monthly spend, called: [monthly spend], ask: ["Monthly spend?", "How much will you order a month?"], say: ["we'd spend {} a month", "about {} monthly", "orders will run to {} each month"], add: []}
    credit_limit: {type: number, range: [500, 20000], money: true, description: Credit limit requested, called: [credit limit], ask: ["What credit limit?", "How much credit do you need?"], say: ["we'd like {} of credit", "set the limit at {}", "a credit line of {}"], add: ["with a {} limit"]}
    terms: {type: enum, description: Payment terms, called: [terms], ask: ["Which terms?", "How would you like to pay?"], say: ["we'd pay {}", "put us on {}", "{} suits us"], add: ["on {}"], values: {PREPAID: [pro forma], COD: [cash on delivery], NET_30: [net 30, thirty days], NET_60: [net 60, sixty days]}, implied: {PREPAID: ["we'll pay before you ship"], COD: ["I'll pay the driver"], NET_30: ["give us a month to settle"]}}
    ap_email: {type: email, description: Address for invoices, called: [invoice email], ask: ["Where do invoices go?", "Accounts email?"], say: ["invoices go to {}", "our bookkeeper is at {}", "bill {}"], add: []}
  dialogues:
    - |
      U: We're Dunmore Retail Ltd, trading as Harbour Stores. || legal_name=Dunmore Retail Ltd; trading_as=Harbour Stores
      A: Monthly spend?
      U: Around 1,500. Could the credit limit be double that? || monthly_spend=1500; credit_limit=3000
      A: Yes, on thirty days.
      U: That's fine. || terms=NET_30 || agree
    - |
      A: Tax ID?
      U: 12-3456789 || tax_id=12-3456789
      A: Which ranges?
      U: pet food and toiletries, not candles we make our own || ranges=pet food+toiletries
      A: Terms?
      U: ill just pay your driver || terms=COD
    - |
      U: shop's called juniper, after greeting cards || trading_as=juniper; ranges=greeting cards
      U: invoices to accounts at
      U: example dot org || ap_email=accounts@example.org
      U: open it please ||  || book
    - |
      U: Do you do net 60? ||  || ask
      A: Only after a year. Pro forma to start?
      U: If we must. || terms=PREPAID || agree
      A: Registered name?
      U: Kemp and Sons. Trading name's the same. || legal_name=Kemp and Sons; trading_as=Kemp and Sons
    - |
      U: want to raise the limit on my application to 5k || credit_limit=5000 || change
      A: You listed crisps and soft drinks. Still right?
      U: yes plus confectionery || ranges=crisps+soft drinks+confectionery || agree
      A: Monthly spend?
      U: 900, well more like 1100 in truth || monthly_spend=1100
- name: recording_session
  description: Book time in a recording studio.
  openers: ["we want to book studio time", "I need somewhere to record", "got any sessions free"]
  slots:
    act: {type: text, description: Artist or show name, called: [band name, artist], ask: ["What's the act called?", "Name for the session?"], say: ["we're called {}", "book it under {}", "I perform as {}"], add: ["for {}"], values: [Paper Tigers, DJ Halo, Moth Club, Lena Vale, Northside Gospel Choir, Static Bloom, Two Old Goats, Kid Meridian]}
    session_date: {type: date, looks: ahead, description: Day of the session, called: [day], ask: ["Which day?", "When do you want to come in?"], say: ["we can come in {}", "we'd record {}", "everyone's free {}"], add: ["on {}"]}
    start_time: {type: time, hours: [9, 20], description: Session start, called: [start time], ask: ["Starting when?", "What time?"], say: ["we'd start at {}", "we'll load in at {}", "roll from {}"], add: ["at {}"]}
    hrs: {type: integer, range: [2, 10], unit: hours, description: Hours booked, called: [hours, length], ask: ["How many hours?", "For how long?"], say: ["we need {} hours", "block out {} hours", "{} hours should do it"], add: ["for {} hours"]}
    performers: {type: integer, range: [1, 16], description: People performing, called: [performers], ask: ["How many performers?", "How many of you?"], say: ["there are {} of us", "we're a {} piece", "{} people will be playing"], add: []}
    backline: {type: text, multiple: true, description: Studio gear to set up, called: [gear, backline], ask: ["Need any of our gear?", "What should we set up?"], say: ["set up the {}", "we'll borrow your {}", "we need the {}"], add: ["with the {}"], values: [drum kit, bass amp, upright piano, Hammond organ, ribbon mic, Rhodes, twelve string guitar, congas]}
    engineer: {type: boolean, description: House engineer included, called: [engineer], ask: ["Do you want our engineer?", "Need an engineer?"], implied: {"yes": ["we need someone on the desk", "with an engineer", "none of us can work a mixer"], "no": ["we're bringing our own producer", "dry hire", "I'll run the desk myself"]}}
    mastering: {type: boolean, description: Mastering added, called: [mastering], ask: ["Add mastering?", "Want it mastered too?"], implied: {"yes": ["master it too", "we want it release ready", "include mastering"], "no": ["just the raw stems", "it's being mastered elsewhere", "no mastering"]}}
  dialogues:
    - |
      U: hey we're Static Bloom, four piece, after saturday 12 til 6 || act=Static Bloom; performers=4; session_date=2027-03-13; start_time=12:00; hrs=6
      A: Need any of our gear?
      U: drum kit n bass amp || backline=drum kit+bass amp
      A: Engineer?
      U: god yes || engineer=yes
    - |
      U: It's just me and your upright piano, for a couple of hours. || performers=1; backline=upright piano; hrs=2
      A: The piano's being tuned this week. Would the Rhodes do?
      U: No, I'll wait for the real thing. Next Wednesday? || session_date=2027-03-17 || refuse
      A: 10am or 7pm?
      U: Evening. || start_time=19:00
    - |
      U: dry hire 8 hrs march 25 || engineer=no; hrs=8; session_date=2027-03-25
      U: raw stems only || mastering=no
      U: start whenever. lock it in || start_time=dontcare || book
    - |
      A: Add mastering?
      U: how much for 3 songs ||  || ask
      A: 120.
      U: yeah do it || mastering=yes
      A: How many of you?
      U: five, six if the sax turns up, say six || performers=6
    - |
      U: Our singer's lost her voice, we have to cancel tomorrow. Moth Club. || session_date=2027-03-11; act=Moth Club || cancel
      A: I could move you to the 20th for free.
      U: Oh that's better, move it. || session_date=2027-03-20 || agree, change
      U: And we won't need more than 3 hours. || hrs=3
- name: product_photography
  description: Commission product photos from a studio.
  openers: ["we need our products photographed", "looking for catalogue photos", "can I book a product shoot"]
  slots:
    brand: {type: text, pool: company, description: Client brand, called: [brand], ask: ["Which brand?", "Company name?"], say: ["the brand is {}", "I run {}", "it's for {}"], add: ["for {}"]}
    skuCount: {type: integer, range: [3, 150], description: Products to shoot, called: [products, SKUs], ask: ["How many products?", "How many SKUs?"], say: ["there are {} products", "we have {} SKUs", "the range is {} items"], add: ["of {} items"]}
    anglesPerSku: {type: integer, range: [1, 8], description: Images of each product, called: [angles, shots each], ask: ["How many shots of each?", "Angles per product?"], say: ["{} shots of each", "we want {} angles", "take {} per item"], add: ["with {} angles each"]}
    look: {type: enum, description: Style of shot, called: [style, look], ask: ["Which style?", "What look?"], say: ["we want {} shots", "shoot them {} style", "go for the {} look"], add: [], values: {packshot: [white background, cut-out], lifestyle: [in situ], flat_lay: [flat lay, overhead], on_model: [modelled]}, implied: {packshot: ["nothing behind them, just plain"], lifestyle: ["show them in a real home"], flat_lay: ["laid out and seen from above"], on_model: ["someone should be wearing them"]}}
    props: {type: text, multiple: true, description: Props to source, called: [props], ask: ["Any props?", "What should we style them with?"], say: ["style them with {}", "use {} as props", "have {} in shot"], add: [], values: [eucalyptus, marble slab, lemons, linen napkins, driftwood, fairy lights, old books, sand]}
    shootDate: {type: date, looks: ahead, description: Day of the shoot, called: [shoot day], ask: ["When's the shoot?", "Which day shall we shoot?"], say: ["shoot them {}", "the shoot can be {}", "get them in front of the camera {}"], add: ["shooting {}"]}
    filesDue: {type: date, looks: ahead, after: shootDate, description: Deadline for final images, called: [deadline], ask: ["When do you need the files?", "Deadline for the images?"], say: ["we need the files by {}", "finals are due {}", "send the edits {}"], add: ["delivered by {}"]}
    retouch: {type: boolean, description: Retouching included, called: [retouching], ask: ["Want retouching?", "Shall we retouch them?"], implied: {"yes": ["clean up any scuffs", "photoshop them please", "full retouch"], "no": ["straight out of camera", "our designer will edit", "no retouching"]}}
  dialogues:
    - |
      U: I run Wick and Ember, we've 18 candles to shoot on plain white || brand=Wick and Ember; skuCount=18; look=packshot
      A: How many shots of each?
      U: Front, back and top || anglesPerSku=3
      A: Retouching?
      U: Please, wax shows every mark || retouch=yes
    - |
      A: We could shoot on the 16th.
      U: works. files three days after? || shootDate=2027-03-16; filesDue=2027-03-19 || agree
      A: Yes. Any props?
      U: lemons and driftwood || props=lemons+driftwood
      U: hm driftwoods a bit cliche, sand instead || props=lemons+sand
    - |
      U: 60 skus 4 angles on model || skuCount=60; anglesPerSku=4; look=on_model
      U: need finals by april 9, shoot any day || filesDue=2027-04-09; shootDate=dontcare
      U: we edit in house || retouch=no
    - |
      U: What's the difference between lifestyle and flat lay? ||  || ask
      A: The first is in a room set, the second from overhead.
      U: The first, then. A dozen cushions. || look=lifestyle; skuCount=12
      A: That's 540. Shall I book it?
      U: I need to run it past my partner. ||  || refuse
    - |
      U: samples stuck in customs, move the Alto Goods shoot to the 29th || brand=Alto Goods; shootDate=2027-03-29 || change
      A: Files by 2 April then?
      U: no we launch that day, needs to be the 1st || filesDue=2027-04-01 || refuse
      A: We can do that.
      U: great confirm ||  || agree, book
- name: local_ad_campaign
  description: Buy advertising from a local media group.
  openers: ["I'd like to advertise with you", "we want to run some ads", "need to get the word out about my business"]
  slots:
    advertiser: {type: text, pool: company, description: Business advertised, called: [business, advertiser], ask: ["What's the business?", "Who's the advertiser?"], say: ["the ads are for {}", "I own {}", "we're promoting {}"], add: ["for {}"]}
    channels: {type: enum, multiple: true, description: Media used, called: [channels, media], ask: ["Which channels?", "Where should it appear?"], say: ["run it on {}", "we want {}", "spend it on {}"], add: ["on {}"], values: {radio: [FM spots], print: [the newspaper, press], billboard: [billboards, hoardings], bus: [buses, bus backs], online: [the website, banners]}, implied: {radio: ["I want people to hear it in the car"], billboard: ["something huge beside the highway"], print: ["a half page in the Gazette"]}}
    market: {type: text, pool: city, description: Town targeted, called: [area, market], ask: ["Which town?", "What area are you targeting?"], say: ["target {}", "our customers are in {}", "cover the {} area"], add: ["around {}"]}
    flight_start: {type: date, looks: ahead, description: First day live, called: [start date], ask: ["When should it start?", "Go-live date?"], say: ["go live {}", "start it {}", "launch {}"], add: ["from {}"]}
    flight_end: {type: date, looks: ahead, after: flight_start, description: Last day live, called: [end date], ask: ["When should it end?", "Running until?"], say: ["stop it {}", "run it through {}", "the last day is {}"], add: ["until {}"]}
    budget: {type: number, range: [300, 25000], money: true, description: Total spend, called: [budget], ask: ["What's the budget?", "Total spend?"], say: ["we've {} to spend", "cap it at {}", "the budget's {}"], add: ["for {}"]}
    tagline: {type: text, description: Slogan, called: [slogan, tagline], ask: ["What's the slogan?", "Any tagline?"], say: ["our slogan is {}", "use the line {}", "sign off with {}"], add: [], values: [Built to last, We fix it first time, Half price all spring, Come hungry, Your local experts, Sleep better tonight, No job too small, Now open Sundays]}
    needs_creative: {type: boolean, description: We produce the ad, called: [design work, creative], ask: ["Do you need us to make the ad?", "Want our creative team?"], implied: {"yes": ["you'll have to design it", "we've no artwork", "write it for us"], "no": ["our agency's made it", "the artwork's ready", "we'll supply the ad"]}}
  dialogues:
    - |
      U: Radio and buses for Snooze Beds, all of April || channels=radio+bus; advertiser=Snooze Beds; flight_start=2027-04-01; flight_end=2027-04-30
      A: Budget?
      U: Two and a half thousand || budget=2500
      A: That won't stretch to both.
      U: Drop the buses || channels=radio
    - |
      A: Any tagline?
      U: Now open Sundays || tagline=Now open Sundays
      A: When should it start?
      U: monday, finishing the sunday after || flight_start=2027-03-15; flight_end=2027-03-21
      A: Do you need us to make the ad?
      U: my niece already did one || needs_creative=no
    - |
      U: billboards in Tulsa 10k || channels=billboard; market=Tulsa; budget=10000
      U: plus banners. no artwork yet so you do it || channels=billboard+online; needs_creative=yes
      U: go ahead ||  || book
    - |
      U: How many readers do you have in Stroud? ||  || ask
      A: About 14,000. A print campaign there starts at 400.
      U: I'll have that, at the starting price. || channels=print; market=Stroud; budget=400 || agree
      A: Running until?
      U: I've no preference. || flight_end=dontcare
    - |
      U: we need to stop our ads early, friday || flight_end=2027-03-12 || change
      A: Which advertiser?
      U: birch lane motors || advertiser=birch lane motors
      A: Keep the slogan Half price all spring until then?
      U: no take it off we've sold out || tagline= || refuse
- name: ready_mix_concrete
  description: Order ready-mixed concrete to a building site.
  openers: ["I need concrete delivering", "want to book a mixer truck", "got a pour coming up"]
  slots:
    site_address: {type: text, pool: address, description: Site address, called: [site, address], ask: ["Where's the site?", "Address?"], say: ["the site's at {}", "we're pouring at {}", "send it to {}"], add: ["to {}"]}
    m3: {type: number, range: [1, 40], description: Volume in cubic metres, called: [volume, cubes], ask: ["How many cubic metres?", "What volume?"], say: ["we need {} cube", "{} cubic metres", "I make it {} cubes"], add: ["{} cube"]}
    reach_m: {type: integer, range: [3, 60], description: Metres from the truck to the pour, called: [distance], ask: ["How far from the road?", "Distance from truck to pour?"], say: ["it's {} metres from the road", "the truck can get within {} metres", "there's a {} metre run"], add: []}
    mix: {type: enum, description: Mix by use, called: [mix], ask: ["Which mix?", "What's it for?"], say: ["we want the {} mix", "send {} grade", "it's a {} job"], add: [], values: {foundation: [footings, trench fill], floor_slab: [slab, floor], paving: [driveway], screed: [levelling]}, implied: {foundation: ["it's going in the trenches"], paving: ["cars will be parking on it"], screed: ["a thin layer over the underfloor heating"]}}
    pour_date: {type: date, looks: ahead, description: Day of the pour, called: [pour day], ask: ["Which day?", "When's the pour?"], say: ["we pour {}", "we'll be ready {}", "deliver {}"], add: ["for {}"]}
    first_truck: {type: time, hours: [6, 15], description: First truck's arrival, called: [time], ask: ["First truck at what time?", "What time on site?"], say: ["first wagon at {}", "be on site for {}", "the crew's ready at {}"], add: ["at {}"]}
    pump: {type: boolean, description: Pump required, called: [pump], ask: ["Need a pump?", "Shall I send the pump?"], implied: {"yes": ["it'll have to be pumped", "send the boom", "the chute won't reach"], "no": ["we'll barrow it", "straight off the chute", "no pump"]}}
    foreman_mobile: {type: phone, description: Site contact number, called: [site number], ask: ["Site contact number?", "What number should the driver ring?"], say: ["driver can ring {}", "the foreman's on {}", "site phone is {}"], add: []}
  dialogues:
    - |
      U: six and a half cube for footings friday || m3=6.5; mix=foundation; pour_date=2027-03-12
      A: 7am or 1pm?
      U: first thing || first_truck=07:00
      A: Need a pump?
      U: nah got 3 lads with barrows || pump=no
    - |
      U: My slab is 5 by 4 metres and 150 deep. How much is that? || mix=floor_slab || ask
      A: Three cubic metres.
      U: I'll have that. It's round the back, 25 metres from the road. || m3=3; reach_m=25 || agree
      A: I'd recommend the pump.
      U: All right. || pump=yes || agree
    - |
      U: 14 Kiln Row driveway mix 9 cubes || site_address=14 Kiln Row; mix=paving; m3=9
      U: stick an extra half on to be safe || m3=9.5
      U: driver to ring 07700 900518 || foreman_mobile=07700900518
    - |
      U: inspector failed the rebar, cancel tomorrow's pour || pour_date=2027-03-11 || cancel
      A: Which site?
      U: 880 Foundry Blvd || site_address=880 Foundry Blvd
      A: Rebook for Monday?
      U: not till he signs off ||  || refuse
    - |
      A: So that's screed on the 18th at 8:30.
      U: All good apart from the time, half nine || mix=screed; pour_date=2027-03-18; first_truck=09:30 || refuse
      A: 9:30. Site contact number?
      U: five oh three five five five oh one six six. book it in || foreman_mobile=5035550166 || book
- name: scaffold_erection
  description: Arrange scaffolding for a building job.
  openers: ["I need scaffolding put up", "after a price on a scaffold", "can you scaffold a job for us"]
  slots:
    elevations: {type: enum, multiple: true, description: Sides of the building covered, called: [sides, elevations], ask: ["Which sides?", "Which elevations?"], say: ["scaffold the {}", "we need access to the {}", "it goes round the {}"], add: ["on the {}"], values: {front: [facade], rear: [back], gable: [gable end, end wall], chimney: [stack]}, implied: {front: ["the side facing the street"], rear: ["the garden side"], chimney: ["we have to get up to the pots"]}}
    height_m: {type: number, range: [3, 25], description: Working height in metres, called: [height], ask: ["How high?", "Height to the eaves?"], say: ["it's {} metres high", "go up {} metres", "the eaves are at {} m"], add: ["{} metres high"]}
    length_m: {type: number, range: [4, 60], description: Run in metres, called: [length, run], ask: ["How long a run?", "Length in metres?"], say: ["the run is {} metres", "it's {} metres long", "{} m end to end"], add: ["{} metres long"]}
    erect_on: {type: date, looks: ahead, description: Day it goes up, called: [erection day], ask: ["When should it go up?", "Erect on which day?"], say: ["put it up {}", "we need it standing {}", "erect it {}"], add: ["up on {}"]}
    strike_on: {type: date, looks: ahead, after: erect_on, description: Day it comes down, called: [strike day], ask: ["When can it come down?", "Strike date?"], say: ["take it down {}", "strike it {}", "we'll be off it by {}"], add: ["until {}"]}
    on_highway: {type: boolean, description: Stands on public pavement, called: [pavement licence], ask: ["Will it stand on the pavement?", "Is it on public land?"], implied: {"yes": ["it'll be on the sidewalk", "the house is right on the street", "people will be walking under it"], "no": ["it's all in our garden", "private land only", "well back from the road"]}}
    contractor: {type: text, pool: company, description: Firm hiring the scaffold, called: [firm, contractor], ask: ["Which firm?", "Who's the contractor?"], say: ["we're {}", "invoice {}", "the builder is {}"], add: ["for {}"]}
  dialogues:
    - |
      U: Mason Roofing here, need front and back, up Monday and down a fortnight later || contractor=Mason Roofing; elevations=front+rear; erect_on=2027-03-15; strike_on=2027-03-29
      A: How high?
      U: 6 to the eaves and about 11 long || height_m=6; length_m=11
      U: Better do the chimney and all || elevations=front+rear+chimney
    - |
      A: Will it stand on the pavement?
      U: I'm afraid so, our door opens straight onto it. || on_highway=yes
      A: The licence takes ten days, so the 22nd at the earliest.
      U: The 22nd, then. || erect_on=2027-03-22 || agree
      A: When can it come down?
      U: Whenever suits you. || strike_on=dontcare
    - |
      U: gable end only 8.5 high || elevations=gable; height_m=8.5
      U: all on private land || on_highway=no
      U: up fri. get it booked || erect_on=2027-03-12 || book
    - |
      U: we're running behind can we keep it up longer ||  || change
      A: It's due down on the 17th.
      U: whats an extra week cost ||  || ask
      A: 45.
      U: do that || strike_on=2027-03-24 || agree
    - |
      U: Garden side, twenty metres long, seven high || elevations=rear; length_m=20; height_m=7
      A: Twelve long and seven high?
      U: Twenty. Two zero. ||  || refuse
      A: Twenty. Who's the contractor?
      U: Was going to be Pike Builders but it's Oakline Construction now || contractor=Oakline Construction
- name: lab_sample_submission
  description: Submit samples to an environmental testing laboratory.
  openers: ["I've got some samples to be tested", "need some lab analysis done", "can I send you something for testing"]
  slots:
    matrix: {type: enum, description: Sample material, called: [sample type], ask: ["What kind of sample?", "What's the material?"], say: ["they're {} samples", "we collected {}", "it's {}"], add: ["on {}"], values: {soil: [earth, topsoil], drinking_water: [tap water, well water], effluent: [wastewater], grain: [cereal]}, implied: {soil: ["I dug them out of the field"], drinking_water: ["it came from the kitchen faucet"], effluent: ["it's from our discharge pipe"]}}
    analytes: {type: text, multiple: true, description: Substances to test for, called: [tests, analytes], ask: ["What should we test for?", "Which analytes?"], say: ["test for {}", "we need figures for {}", "screen them for {}"], add: ["for {}"], values: [lead, pH, nitrates, arsenic, E. coli, total petroleum hydrocarbons, moisture, pesticide residues]}
    n_samples: {type: integer, range: [1, 48], description: Number of samples, called: [samples], ask: ["How many samples?", "Sample count?"], say: ["there are {} samples", "I filled {} jars", "we're sending {} bottles"], add: ["{} samples"]}
    replicates: {type: integer, range: [1, 5], description: Runs per sample, called: [replicates, repeats], ask: ["How many replicates?", "How many runs of each?"], say: ["run each {} times", "we need {} replicates", "{} repeats per sample"], add: []}
    sampled_on: {type: date, looks: back, description: Day the samples were taken, called: [sampling date], ask: ["When were they taken?", "Sampling date?"], say: ["I took them {}", "they were collected {}", "we sampled {}"], add: ["taken {}"]}
    report_due: {type: date, looks: ahead, description: Day results are needed, called: [results deadline], ask: ["When do you need results?", "Report due by?"], say: ["I need results by {}", "the report's due {}", "get the numbers to me {}"], add: ["with results by {}"]}
    kept_cold: {type: boolean, description: Refrigerated since sampling, called: [refrigeration], ask: ["Have they been kept cold?", "Were they refrigerated?"], implied: {"yes": ["they've been on ice", "straight into the fridge", "they're in a cool box"], "no": ["they've sat in the truck", "room temperature", "I never chilled them"]}}
    po_number: {type: text, code: ["PO-#####", "AA######"], description: Purchase order, called: [PO, order number], ask: ["PO number?", "Which purchase order?"], say: ["the PO is {}", "bill against {}", "our order number's {}"], add: ["on {}"]}
  dialogues:
    - |
      U: Our well water tastes odd. I filled two bottles this morning and put them in the fridge. || matrix=drinking_water; n_samples=2; sampled_on=2027-03-10; kept_cold=yes
      A: I'd test for nitrates, lead and E. coli.
      U: All three, and arsenic too. || analytes=nitrates+lead+E. coli+arsenic || agree
      A: When do you need results?
      U: No particular day. || report_due=dontcare
    - |
      U: 24 soils, pH and moisture, in triplicate || n_samples=24; matrix=soil; analytes=pH+moisture; replicates=3
      U: sampled last fri, results by next tues || sampled_on=2027-03-05; report_due=2027-03-16
      U: PO-55102 pls book in || po_number=PO-55102 || book
    - |
      A: What kind of sample?
      U: its from the outfall at our plant || matrix=effluent
      A: Have they been kept cold?
      U: been in my van since i took them monday. is that bad || kept_cold=no; sampled_on=2027-03-08 || ask
      A: For some tests. Submit anyway?
      U: no ill take fresh ones so clear that date || sampled_on= || refuse
    - |
      U: One of the ten grain samples I booked in has split, so make it one fewer. || matrix=grain; n_samples=9 || change
      A: Done. Still pesticide residues and moisture?
      U: Only the first. || analytes=pesticide residues
      A: Runs of each?
      U: Duplicates. || replicates=2
    - |
      A: Standard results arrive on the 24th.
      U: anything faster, the sale closes on the 19th ||  || another
      A: Rush would be Monday.
      U: rush it || report_due=2027-03-15 || agree
      A: PO number?
      U: GX204417 no sorry GX204471 || po_number=GX204471
