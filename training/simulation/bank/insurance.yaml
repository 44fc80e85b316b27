# Model-written and model-labelled.
- name: car_insurance_quote
  description: Get a price for motor insurance.
  openers: ["I'm after a car insurance quote", "how much to insure my car", "need auto insurance"]
  slots:
    vehicle: {type: text, description: Make and model, called: [car, vehicle], ask: ["What do you drive?", "Make and model?"], say: ["I drive a {}", "the car's a {}", "I've just bought a {}"], add: ["for a {}"], values: [Ford Fiesta, Civic, Toyota RAV4 hybrid, Mini, Skoda Octavia estate, Jeep Wrangler, VW Golf, Tesla Model 3]}
    main_driver: {type: text, pool: person, description: Policyholder and main driver, called: [main driver, policyholder], ask: ["Who's the main driver?", "Name for the policy?"], say: ["{} drives it most", "the policy's for {}", "main driver is {}"], add: []}
    named_driver: {type: text, pool: person, description: Additional driver, called: [second driver, named driver], ask: ["Anyone else driving it?", "Who's the second driver?"], say: ["add {} as a named driver", "{} borrows it sometimes", "second driver is {}"], add: ["with {} as second driver"]}
    cover: {type: enum, description: Level of cover, called: [cover level, coverage], ask: ["What level of cover?", "Comprehensive or third party?"], say: ["I want {}", "quote me for {}", "{} will do"], add: [], values: {comprehensive: [fully comp, full coverage], third_party: [liability only], tpft: [third party fire and theft, fire and theft]}, implied: {comprehensive: ["I want my own damage paid for too"], third_party: ["just the legal minimum"]}}
    ncd_years: {type: integer, range: [0, 15], description: Years without a claim, called: [no claims, no claims bonus], ask: ["How many years no claims?", "Years since you last claimed?"], say: ["I've got {} years no claims", "claim free for {} years", "my bonus is {} years"], add: ["with {} years no claims"]}
    annual_miles: {type: integer, range: [2000, 25000], description: Miles driven a year, called: [mileage], ask: ["Annual mileage?", "How far do you drive in a year?"], say: ["I do {} miles a year", "mileage is about {}", "we clock up {} miles"], add: []}
    extras: {type: enum, multiple: true, description: Optional add-ons, called: [extras, add-ons], ask: ["Any add-ons?", "Which extras?"], say: ["include {}", "I'd like {} on it", "throw in {}"], add: ["with {}"], values: {breakdown: [roadside assistance], courtesy_car: [a loaner, a hire car], legal: [legal expenses], windscreen: [glass cover, windshield]}, implied: {breakdown: ["I want towing if it conks out"], courtesy_car: ["I'd need wheels while it's being fixed"]}}
    start: {type: date, looks: ahead, description: Cover start date, called: [start date], ask: ["When should cover start?", "From what date?"], say: ["start it {}", "I need cover from {}", "it should begin on {}"], add: ["from {}"]}
  dialogues:
    - |
      U: fully comp on a Kia Picanto, 6 years no claims || cover=comprehensive; vehicle=Kia Picanto; ncd_years=6
      A: Who drives it?
      U: mostly my wife Asha Rao, and me now and then, Vik Rao || main_driver=Asha Rao; named_driver=Vik Rao
      A: Mileage?
      U: seven thousand ish || annual_miles=7000
    - |
      A: With breakdown and legal it's 612.
      U: ok include both || extras=breakdown+legal || agree
      A: Anything more?
      U: hmm lose the legal and put windscreen instead || extras=breakdown+windscreen
      A: Starting when?
      U: first of next month || start=2027-04-01
    - |
      U: cheapest legal cover for an old Camry || cover=third_party; vehicle=old Camry
      U: just passed my test so zero no claims || ncd_years=0
      U: need it today || start=2027-03-10
    - |
      U: Please put my son Owen Hale on the quote as well. || named_driver=Owen Hale
      A: That raises it to 1,940.
      U: Good grief. Is that because he's 18? || || ask
      A: Largely.
      U: Take him off again. || named_driver=
    - |
      A: I have a Subaru Outback, 12,000 miles a year. Correct?
      U: Car's right, but it's more like 15 thousand || vehicle=Subaru Outback; annual_miles=15000 || refuse
      A: That's 98 a month.
      U: got anything cheaper || || another
      A: Fire and theft is 71.
      U: I'll buy that || cover=tpft || agree, book
- name: report_collision
  description: Notify an insurer of a road accident.
  openers: ["I've had a car accident", "need to report a crash", "calling about a bit of a prang"]
  slots:
    myPlate: {type: text, code: ["AA## AAA", "#AAA###"], description: Insured vehicle's registration, called: [my reg, my plate], ask: ["What's your registration?", "Your plate number?"], say: ["my reg is {}", "I was driving {}", "our plate's {}"], add: []}
    otherPlate: {type: text, code: ["AA## AAA", "AAA-####"], description: Other vehicle's registration, called: [their reg, other plate], ask: ["Did you get their plate?", "Other vehicle's registration?"], say: ["their plate was {}", "the other car is {}", "his reg is {}"], add: []}
    accidentDate: {type: date, looks: back, description: Day of the accident, called: [date], ask: ["What day did it happen?", "When was this?"], say: ["it happened {}", "the crash was on {}", "I was hit {}"], add: ["from {}"]}
    accidentTime: {type: time, hours: [6, 23], description: Time of the accident, called: [time], ask: ["At what time?", "Roughly what time was it?"], say: ["it was about {}", "we collided at {}", "the dashcam says {}"], add: ["at {}"]}
    damagedParts: {type: text, multiple: true, description: Damaged parts of the insured car, called: [damage], ask: ["What's damaged?", "Where's the damage?"], say: ["there's damage to the {}", "it smashed the {}", "the {} took the hit"], add: [], values: [rear bumper, hood, wing mirror, passenger door, left headlight, tailgate, radiator, front offside wheel]}
    injuries: {type: boolean, description: Whether anyone was hurt, called: [injuries], ask: ["Was anyone hurt?", "Any injuries?"], implied: {"yes": ["I've got whiplash", "my passenger went to hospital", "I cut my head"], "no": ["we're all fine", "nobody was hurt", "not a scratch on us"]}}
    drivable: {type: boolean, description: Whether the car can be driven, called: [drivability], ask: ["Is it drivable?", "Can you still drive it?"], implied: {"yes": ["I drove it home", "it still runs fine", "I'm still using the car"], "no": ["it had to be towed", "it won't start now", "it's going nowhere"]}}
    fault: {type: enum, description: Who the caller says was at fault, called: [fault, blame], ask: ["Whose fault was it?", "Who was to blame?"], say: ["the fault was {}", "I'd say the blame is {}", "honestly it was {}"], add: [], values: {insured: [mine, my own], other_party: [theirs, the other driver's], shared: [fifty fifty, split]}, implied: {insured: ["I reversed into him"], other_party: ["she ran a red light"], shared: ["neither of us was looking"]}}
  dialogues:
    - |
      U: van ran into the back of me yesterday at quarter past five while I was stopped, totally his fault || accidentDate=2027-03-09; accidentTime=17:15; fault=other_party
      A: Was anyone hurt?
      U: my neck's really sore || injuries=yes
      A: And the car?
      U: bumper and boot lid are crushed but I drove it home || damagedParts=bumper+boot lid; drivable=yes
    - |
      A: Your registration?
      U: KD68 WRT || myPlate=KD68 WRT
      A: And theirs?
      U: sorry that WAS theirs. mine is LM21 OPA || otherPlate=KD68 WRT; myPlate=LM21 OPA
      A: Can you drive it?
      U: it's on a tow truck || drivable=no
    - |
      U: i backed into a parked car half an hour ago || fault=insured; accidentDate=2027-03-10; accidentTime=09:30
      U: no one hurt || injuries=no
      U: cracked my tail light || damagedParts=tail light
      U: fender too now i look || damagedParts=tail light+fender
    - |
      A: So, Monday at 8 am?
      U: Monday yes, but 8 at night. || accidentDate=2027-03-08; accidentTime=20:00 || refuse
      A: Who was at fault?
      U: Will my 9 years no claims be affected? || || ask
      A: It depends on fault.
      U: Well, we both pulled out at once, so half and half. || fault=shared
    - |
      U: other guy's plate was TRX-2291 || otherPlate=TRX-2291
      A: Noted.
      U: actually I'm not sure of that, remove it till I check the photo || otherPlate=
      A: Submit now?
      U: no wait || || refuse
- name: home_damage_claim
  description: Claim on home insurance for damage.
  openers: ["I need to claim on my house insurance", "we've had some damage at home", "want to file a homeowners claim"]
  slots:
    policy_no: {type: text, code: ["HM-#######", "AA######"], description: Policy number, called: [policy number], ask: ["Policy number?", "What's the number on your schedule?"], say: ["my policy is {}", "policy number {}", "the schedule says {}"], add: ["on policy {}"]}
    peril: {type: enum, description: Cause of the damage, called: [cause], ask: ["What caused it?", "What happened?"], say: ["it was caused by {}", "we had {}", "it's down to {}"], add: ["after {}"], values: {escape_of_water: [a leak, a burst pipe], storm: [high winds, a gale], fire: [a blaze], subsidence: [ground movement]}, implied: {escape_of_water: ["the bath overflowed"], storm: ["the wind ripped the tiles off"], fire: ["the toaster went up in flames"]}}
    rooms: {type: text, multiple: true, description: Areas affected, called: [rooms, areas], ask: ["Which rooms are affected?", "Where is the damage?"], say: ["it got the {}", "the damage is in the {}", "it's wrecked the {}"], add: ["in the {}"], values: [kitchen, hallway, back bedroom, basement, loft, downstairs toilet, garage, living room]}
    loss_date: {type: date, looks: back, description: When the damage happened, called: [date of loss], ask: ["When did it happen?", "Date of the damage?"], say: ["it happened on {}", "the damage was done {}", "it started {}"], add: []}
    assessor_visit: {type: date, looks: ahead, description: Day for the loss adjuster's visit, called: [visit, inspection day], ask: ["When can an assessor call round?", "Which day for the inspection?"], say: ["the assessor can come {}", "I'm home on {}", "send someone {}"], add: []}
    est_cost: {type: number, range: [300, 20000], money: true, description: Estimated repair cost, called: [estimate, repair cost], ask: ["Any idea of the cost?", "Have you had an estimate?"], say: ["the builder quoted {}", "repairs will be about {}", "I reckon {} to fix"], add: ["for about {}"]}
    habitable: {type: boolean, description: Home can still be lived in, called: [habitability], ask: ["Can you still live there?", "Is the home habitable?"], implied: {"yes": ["we can stay put", "we're still sleeping here", "it's liveable"], "no": ["we've had to move out", "we're in a hotel", "it's not safe to stay"]}}
  dialogues:
    - |
      U: pipe burst sunday night and flooded the kitchen and hall || peril=escape_of_water; loss_date=2027-03-07; rooms=kitchen+hall
      A: Can you still live there?
      U: we've gone to my mums with the 2 kids, no power at ours || habitable=no
      A: An assessor could come tomorrow or Friday.
      U: the sooner the better || assessor_visit=2027-03-11
    - |
      A: Policy number?
      U: HM-4402917 || policy_no=HM-4402917
      A: What happened?
      U: Wind took half the roof off the garage. Contractor says $6,200. || peril=storm; rooms=garage; est_cost=6200
      A: Anywhere else?
      U: The porch, a little. What's my deductible? || rooms=garage+porch || ask
    - |
      U: need to move the assessor, monday's no good || || change
      A: Tuesday?
      U: no || || refuse
      A: Thursday 18th?
      U: ok || assessor_visit=2027-03-18 || agree
    - |
      U: chip pan went up on march 3rd || peril=fire; loss_date=2027-03-03
      U: smoke damage in the kitchen dining room and landing || rooms=kitchen+dining room+landing
      U: landing washed off ok so ignore that. we're still living here || rooms=kitchen+dining room; habitable=yes
    - |
      U: It's about the claim on PW771204. || policy_no=PW771204
      A: Yes, estimated at 900.
      U: It came to only 380 in the end. || est_cost=380
      A: Your excess is 350.
      U: Hardly worth it. Cancel the claim. || || cancel
- name: travel_insurance_quote
  description: Buy insurance for a trip.
  openers: ["I need travel insurance", "can you quote me for holiday cover", "want to insure a trip"]
  slots:
    destination: {type: text, pool: country, description: Country visited, called: [destination], ask: ["Where are you headed?", "Which country?"], say: ["we're going to {}", "the trip's to {}", "I'll be travelling round {}"], add: ["for {}"]}
    depart: {type: date, looks: ahead, description: First day of cover, called: [departure], ask: ["When do you set off?", "Departure date?"], say: ["we set off {}", "outbound is {}", "I leave on {}"], add: ["from {}"]}
    home_again: {type: date, looks: ahead, after: depart, description: Last day of cover, called: [return], ask: ["When do you return?", "Last day of the trip?"], say: ["we fly home {}", "I'm back on {}", "cover should end {}"], add: ["until {}"]}
    pax: {type: integer, range: [1, 8], description: Number of people insured, called: [travellers, people], ask: ["How many travellers?", "How many people on the policy?"], say: ["there are {} of us", "cover {} people", "{} are going"], add: ["for {} people"]}
    oldest_age: {type: integer, range: [18, 85], description: Age of the oldest traveller, called: [oldest age], ask: ["How old is the eldest?", "Age of the oldest traveller?"], say: ["the eldest is {}", "nobody's older than {}", "oldest one's {} years old"], add: []}
    activities: {type: text, multiple: true, description: Risky activities to cover, called: [activities, sports], ask: ["Any adventurous activities?", "Doing any sports?"], say: ["we'll be doing {}", "it has to cover {}", "I'm planning on {}"], add: ["covering {}"], values: [skiing, scuba diving, surfing, white water rafting, paragliding, horse riding, bungee jumping, ice climbing]}
    preexisting: {type: boolean, description: Any existing medical conditions, called: [medical conditions], ask: ["Any medical conditions to declare?", "Does anyone have an existing condition?"], implied: {"yes": ["I'm diabetic", "my husband has a heart condition", "I take tablets for blood pressure"], "no": ["we're all healthy", "nothing medical to declare", "fit as a fiddle"]}}
  dialogues:
    - |
      U: skiing in Austria, 2 adults 3 kids || activities=skiing; destination=Austria; pax=5
      A: Dates?
      U: 27th March for a week || depart=2027-03-27; home_again=2027-04-03
      A: Any conditions?
      U: youngest has asthma, he's 7 || preexisting=yes
    - |
      A: How old is the eldest traveller?
      U: I'm 68 and my sister's 72, it's just us two || oldest_age=72; pax=2
      A: Where to?
      U: Canada. We went to Iceland last year and loved it || destination=Canada
      A: Any sports?
      U: At our age? Heavens no
    - |
      U: solo trip indonesia may 4 to may 30 || pax=1; destination=indonesia; depart=2027-05-04; home_again=2027-05-30
      U: surfing and diving || activities=surfing+diving
      U: no health stuff. buy it || preexisting=no || book
    - |
      U: Is zip lining covered as standard? || || ask
      A: It's 9 extra. Add it?
      U: Yes, and rafting. || activities=zip lining+rafting || agree
      A: Four travellers, like last time?
      U: One fewer this year. || pax=3 || refuse
    - |
      U: our flight's moved so the policy needs to start friday not saturday || depart=2027-03-12 || change
      A: Still back on the 21st?
      U: yep || home_again=2027-03-21 || agree
      A: No charge for that.
      U: brill ta
- name: pet_insurance_claim
  description: Claim back a vet's bill.
  openers: ["I'd like to claim for a vet bill", "need to put in a pet claim", "how do I get my vet costs back"]
  slots:
    pet: {type: text, pool: first_name, description: Pet's name, called: [pet's name], ask: ["What's your pet called?", "Which pet is it for?"], say: ["my pet's called {}", "{} was the patient", "it's for poor old {}"], add: ["for {}"]}
    vet_name: {type: text, pool: person, description: Treating vet, called: [vet], ask: ["Which vet treated them?", "Vet's name?"], say: ["the vet was {}", "we saw {}", "{} did the treatment"], add: []}
    species: {type: enum, description: Kind of animal, called: [animal], ask: ["What kind of animal?", "Dog, cat or rabbit?"], say: ["she's a {}", "it's my {}", "he's a {}"], add: ["for my {}"], values: {dog: [puppy, pooch], cat: [kitten, moggy], rabbit: [bunny]}, implied: {dog: ["he's a labrador"], cat: ["she's a Siamese"], rabbit: ["he's a dwarf lop"]}}
    treatments: {type: text, multiple: true, description: Treatments on the invoice, called: [treatments], ask: ["What treatment was given?", "What's on the invoice?"], say: ["the bill covers {}", "she needed {}", "he had {}"], add: [], values: [x-rays, stitches, blood tests, antibiotics, knee surgery, overnight monitoring, ultrasound, tooth extraction]}
    bill_total: {type: number, range: [60, 4500], money: true, description: Invoice total, called: [bill, total], ask: ["How much was the bill?", "Invoice total?"], say: ["the bill was {}", "it came to {}", "they charged {}"], add: ["of {}"]}
    symptoms_began: {type: date, looks: back, description: When symptoms were first noticed, called: [first symptoms], ask: ["When did you first notice it?", "When did symptoms start?"], say: ["I first noticed it {}", "he got poorly on {}", "symptoms began {}"], add: []}
    treated_on: {type: date, looks: back, after: symptoms_began, description: Date of treatment, called: [treatment date], ask: ["When was the vet visit?", "Date of treatment?"], say: ["we went to the vet {}", "she was treated on {}", "the appointment was {}"], add: []}
    pay_vet_direct: {type: boolean, description: Pay the practice rather than the owner, called: [direct payment], ask: ["Should we pay the vet directly?", "Pay the practice direct?"], implied: {"yes": ["pay the surgery", "settle it with the vet", "send it straight to the clinic"], "no": ["reimburse me", "I've already paid them", "the money should come to me"]}}
  dialogues:
    - |
      U: our beagle Monty ate a sock, 1,340 quid later he's fine || species=dog; pet=Monty; bill_total=1340
      A: What did he need?
      U: xrays and surgery || treatments=xrays+surgery
      A: Pay the vet directly?
      U: I've paid already so to me pls || pay_vet_direct=no || refuse
    - |
      A: When did symptoms start?
      U: She was limping on March 1st and we took her in the next day. || symptoms_began=2027-03-01; treated_on=2027-03-02
      A: And her name?
      U: Olive. The vet was Karen Doyle. || pet=Olive; vet_name=Karen Doyle
      A: A dog?
      U: No, a tabby. || species=cat || refuse
    - |
      U: bunny had a tooth extraction and vaccinations monday || species=rabbit; treatments=tooth extraction+vaccinations; treated_on=2027-03-08
      A: Vaccinations aren't covered.
      U: fine remove those || treatments=tooth extraction
      A: Total?
      U: two ten without them || bill_total=210
    - |
      A: You have Bella and Rufus on the policy.
      U: second one || pet=Rufus
      A: When was he treated?
      U: yesterday, same day he got sick || treated_on=2027-03-09; symptoms_began=2027-03-09
      A: Anything else?
      U: can you send the money to the clinic, they're waiting on it || pay_vet_direct=yes
    - |
      U: claim for ziggy 89.50 || pet=ziggy; bill_total=89.5
      U: typo 98.50 || bill_total=98.5
      U: blood work with sam okafor. submit || treatments=blood work; vet_name=sam okafor || book
- name: life_cover_quote
  description: Quote for term life insurance.
  openers: ["I'm looking into life insurance", "can I get a life cover quote", "want to protect my family if I die"]
  slots:
    insuredName: {type: text, pool: person, description: Person whose life is covered, called: [insured person], ask: ["Who is being insured?", "Your full name?"], say: ["it's on the life of {}", "the person covered is {}", "insure {}"], add: ["for {}"]}
    beneficiaryName: {type: text, pool: person, description: Who receives the payout, called: [beneficiary], ask: ["Who should get the payout?", "Beneficiary?"], say: ["it should pay out to {}", "{} gets the money", "leave it to {}"], add: []}
    birthDate: {type: date, looks: birth, description: Insured's birth date, called: [date of birth, birthday], ask: ["Date of birth?", "When were you born?"], say: ["born {}", "my birth date is {}", "my DOB's {}"], add: []}
    sumAssured: {type: number, range: [50000, 750000], money: true, description: Payout amount, called: [payout, amount of cover], ask: ["How much cover?", "What payout do you want?"], say: ["I want {} of cover", "it should pay {}", "insure me for {}"], add: ["worth {}"]}
    termYears: {type: integer, range: [5, 40], description: Policy length in years, called: [term], ask: ["For how many years?", "How long should it run?"], say: ["run it for {} years", "a {} year term", "I need {} years of protection"], add: ["over {} years"]}
    smoker: {type: boolean, description: Used nicotine in the last year, called: [smoking], ask: ["Do you smoke?", "Any nicotine in the past year?"], implied: {"yes": ["I'm on ten a day", "I vape", "I have the odd cigar"], "no": ["never smoked", "I quit a decade ago", "I'm a non-smoker"]}}
    policyShape: {type: enum, description: How the payout changes over time, called: [policy type], ask: ["Level, decreasing or increasing?", "Which type of policy?"], say: ["make it {}", "I'd like {} cover", "the {} kind"], add: [], values: {level: [fixed, flat], decreasing: [reducing], increasing: [index-linked, rising]}, implied: {level: ["the payout should stay the same"], decreasing: ["it can shrink with the mortgage"], increasing: ["it has to keep up with inflation"]}}
  dialogues:
    - |
      U: just had a baby so need life cover, 250k for 25 years || sumAssured=250000; termYears=25
      A: Congratulations! Do you smoke?
      U: gave up in 2015 || smoker=no
      A: Date of birth?
      U: 23 Nov 1991 || birthDate=1991-11-23
    - |
      A: Who is being insured?
      U: My husband, Carl Jensen. It would pay to me, Rita Jensen. || insuredName=Carl Jensen; beneficiaryName=Rita Jensen
      A: Level or decreasing?
      U: What's the difference? || || ask
      A: Decreasing falls as your mortgage does.
      U: That's what we want. || policyShape=decreasing
    - |
      U: half a million flat payout || sumAssured=500000; policyShape=level
      U: i vape if that counts || smoker=yes
      U: twenty years no make it thirty || termYears=30
    - |
      A: 300,000 over 20 years is 34 a month.
      U: too steep, anything less? || || another
      A: 200,000 over 20 years is 23.
      U: yes sign me up || sumAssured=200000; termYears=20 || agree, book
      A: Beneficiary?
      U: my daughter Lucy Amadi || beneficiaryName=Lucy Amadi
    - |
      U: On my policy I want Tom Reilly as beneficiary instead of Joan Reilly || beneficiaryName=Tom Reilly || change
      A: Your name and birth date?
      U: Frank Reilly, February 14 1962 || insuredName=Frank Reilly; birthDate=1962-02-14
      A: A Valentine!
      U: heard that one 65 times || || off_topic
- name: injury_claim_intake
  description: First details for a personal injury lawyer.
  openers: ["I got hurt and want to know if I can claim", "need a personal injury lawyer", "do you do no win no fee"]
  slots:
    setting: {type: enum, description: Where the injury took place, called: [type of accident], ask: ["Where did it happen?", "What sort of accident?"], say: ["it happened {}", "I was injured {}", "I got hurt {}"], add: [], values: {workplace: [at work, on the job], road: [in traffic, on the road], public_place: [in a shop, in public], clinical: [in hospital, during treatment]}, implied: {workplace: ["I fell off a ladder on my shift"], road: ["a taxi knocked me down"], public_place: ["I slipped in the supermarket"], clinical: ["the surgeon made a mistake"]}}
    injuries: {type: text, multiple: true, description: Injuries suffered, called: [injuries], ask: ["What were your injuries?", "How were you hurt?"], say: ["I ended up with {}", "the doctor found {}", "I suffered {}"], add: [], values: [whiplash, concussion, cracked ribs, burns, torn ligaments, nerve damage, two broken fingers, back pain]}
    defendant: {type: text, pool: company, description: Business held responsible, called: [responsible party, company], ask: ["Who do you hold responsible?", "Which company is it against?"], say: ["I blame {}", "the claim's against {}", "{} were negligent"], add: ["against {}"]}
    injured_on: {type: date, looks: back, description: Date of injury, called: [accident date], ask: ["When were you injured?", "Date of the accident?"], say: ["the accident was {}", "I was hurt on {}", "it dates from {}"], add: []}
    weeks_off: {type: integer, range: [1, 30], description: Weeks of work missed, called: [time off], ask: ["How many weeks off work?", "How much work have you missed?"], say: ["I've been off {} weeks", "I missed {} weeks of work", "signed off for {} weeks"], add: []}
    witnesses: {type: integer, range: [0, 6], description: Number of witnesses, called: [witnesses], ask: ["How many people saw it?", "Any witnesses?"], say: ["{} people saw it", "I have {} witnesses", "{} bystanders will back me up"], add: []}
    tel: {type: phone, description: Client's phone, called: [phone number], ask: ["What number can we ring?", "Phone number?"], say: ["ring me on {}", "my number's {}", "the lawyer can call {}"], add: []}
  dialogues:
    - |
      U: forklift went over my foot on my shift at Brandt Logistics || setting=workplace; defendant=Brandt Logistics
      A: What were your injuries?
      U: broken toes and nerve damage, been off a fortnight || injuries=broken toes+nerve damage; weeks_off=2
      A: Witnesses?
      U: Dave, Priya and the foreman || witnesses=3
    - |
      A: When were you hurt?
      U: January 19th, on a wet floor at the mall || injured_on=2027-01-19; setting=public_place
      A: Did anyone see?
      U: Nobody, unfortunately. Do you really take 25 percent? || witnesses=0 || ask
      A: At most.
      U: OK let's go ahead || || book
    - |
      U: hit by a bus. concussion || setting=road; injuries=concussion
      U: plus whiplash but no fractures || injuries=concussion+whiplash
      U: oh seven seven double oh
      U: nine hundred four five one || tel=07700900451
    - |
      A: I have five weeks off, and the claim against Marlow Clinic.
      U: It's seven weeks now. The clinic is right. || weeks_off=7; defendant=Marlow Clinic || refuse
      A: Your number?
      U: (617) 555-0134 || tel=6175550134
      A: Shall I open a file?
      U: Let me talk to my wife first. || || refuse
    - |
      U: got burns at work last friday || injuries=burns; setting=workplace; injured_on=2027-03-05
      A: Employer?
      U: Pinewood Catering || defendant=Pinewood Catering
      A: Thanks.
      U: actually dont write their name down yet im scared of getting sacked || defendant=
- name: will_writing_appointment
  description: Arrange to have a will drawn up.
  openers: ["I need to make a will", "want to see someone about my will", "do you do wills"]
  slots:
    testator: {type: text, pool: person, description: Person making the will, called: [client name], ask: ["Whose will is it?", "Your name, please?"], say: ["the will is for {}", "my name is {}", "{} is making the will"], add: ["for {}"]}
    executor: {type: text, pool: person, description: Proposed executor, called: [executor], ask: ["Who'll be your executor?", "Who should handle the estate?"], say: ["{} will be executor", "I trust {} to handle the estate", "appoint {}"], add: ["with {} as executor"]}
    assets: {type: enum, multiple: true, description: What the estate contains, called: [assets], ask: ["What's in the estate?", "What do you own?"], say: ["I'm leaving {}", "the estate includes {}", "I own {}"], add: ["covering {}"], values: {property: [a house, real estate], savings: [cash in the bank], investments: [shares, stocks], business: [a company], valuables: [jewellery, antiques]}, implied: {property: ["the bungalow's in my name"], business: ["I run my own bakery"]}}
    minor_children: {type: integer, range: [0, 5], description: Children under 18, called: [children], ask: ["How many children under 18?", "Any young children?"], say: ["I have {} under eighteen", "there are {} young children", "{} of the kids are still minors"], add: []}
    appt_day: {type: date, looks: ahead, description: Appointment day, called: [day], ask: ["Which day suits?", "When would you like to be seen?"], say: ["I can do {}", "book me for {}", "{} is free"], add: ["on {}"]}
    appt_time: {type: time, hours: [9, 17], description: Appointment time, called: [time], ask: ["What time?", "Which time is best?"], say: ["let's say {}", "I could make {}", "{} suits me"], add: ["at {}"]}
    home_visit: {type: boolean, description: Solicitor visits the client, called: [home visit], ask: ["Would you like a home visit?", "Shall we come to you?"], implied: {"yes": ["I'm housebound", "please come to the house", "someone would have to come to me"], "no": ["I'll come to your office", "no need to come out", "I can get into town"]}}
  dialogues:
    - |
      U: It's for my mother, Edith Crane. She can't leave the house any more. || testator=Edith Crane; home_visit=yes
      A: We could come Tuesday at 10 or Wednesday at 2.
      U: The Wednesday, her carer comes in the mornings. || appt_day=2027-03-17; appt_time=14:00
      A: Executor?
      U: That'll be me, Simon Crane. || executor=Simon Crane
    - |
      A: What's in the estate?
      U: condo, some stocks, bit of savings || assets=property+investments+savings
      A: Children under 18?
      U: they're 9, 15 and 22 || minor_children=2
      A: Anything else?
      U: forgot my plumbing company || assets=property+investments+savings+business
    - |
      U: will appointment friday any time || appt_day=2027-03-12; appt_time=dontcare
      U: ill come in to you || home_visit=no
      U: names jon bakker no kids. book it || testator=jon bakker; minor_children=0 || book
    - |
      U: I'd like Paul Mehta as executor || executor=Paul Mehta
      A: Is he willing?
      U: does it matter that he lives in Dubai? || || ask
      A: It can slow things.
      U: use my niece then, Anya Mehta || executor=Anya Mehta
    - |
      U: I'm booked for 3 tomorrow, could it be an hour later || appt_day=2027-03-11; appt_time=16:00 || change
      A: Only 4:30, I'm afraid.
      U: no that's too late || appt_time= || refuse
      A: Another day?
      U: just cancel it and I'll ring back || || cancel
- name: employment_dispute_intake
  description: Intake for an employment law advice line.
  openers: ["I need legal advice about my job", "having a dispute with my employer", "want to speak to an employment lawyer"]
  slots:
    employer_name: {type: text, pool: company, description: Employer in the dispute, called: [employer], ask: ["Who is the employer?", "Which company?"], say: ["I worked for {}", "the employer is {}", "my dispute's with {}"], add: ["at {}"]}
    job_title: {type: text, description: Client's role, called: [job, role], ask: ["What was your role?", "Job title?"], say: ["my job was {}", "I was taken on as {}", "my title is {}"], add: [], values: [chef, care assistant, senior account manager, driver, receptionist, night shift supervisor, welder, dental nurse]}
    complaints: {type: enum, multiple: true, description: Heads of claim, called: [complaints, issues], ask: ["What's the complaint?", "What has gone wrong?"], say: ["it's about {}", "I want to claim for {}", "this is a case of {}"], add: ["over {}"], values: {UNFAIR_DISMISSAL: [wrongful termination], UNPAID_WAGES: [missing pay, back pay], DISCRIMINATION: [prejudice], HARASSMENT: [bullying]}, implied: {UNFAIR_DISMISSAL: ["they sacked me for no reason"], UNPAID_WAGES: ["my last paycheck never came"], DISCRIMINATION: ["I was passed over for being pregnant"]}}
    years_service: {type: integer, range: [1, 30], description: Years employed, called: [length of service], ask: ["How many years were you there?", "Length of service?"], say: ["I was there {} years", "I gave them {} years", "{} years' service"], add: ["after {} years"]}
    owed: {type: number, range: [200, 15000], money: true, description: Money outstanding, called: [amount owed], ask: ["How much are you owed?", "What's outstanding?"], say: ["they owe me {}", "I'm short by {}", "{} is outstanding"], add: []}
    still_employed: {type: boolean, description: Client still works there, called: [employment status], ask: ["Do you still work there?", "Are you still employed by them?"], implied: {"yes": ["I'm still on the payroll", "I have to go in every day", "I haven't left"], "no": ["I've resigned", "I don't work there any more", "they let me go"]}}
    union_member: {type: boolean, description: Client belongs to a union, called: [union membership], ask: ["Are you in a union?", "Do you have union membership?"], implied: {"yes": ["I pay union dues", "my union rep knows", "I'm with the Teamsters"], "no": ["I never joined the union", "we're non-union", "there's no union there"]}}
    private_email: {type: email, description: Non-work email address, called: [personal email], ask: ["A personal email?", "Where can we write privately?"], say: ["write to {}", "my personal email is {}", "use {}"], add: []}
  dialogues:
    - |
      U: 11 years at Corvid Media and they fired me by text for nothing || years_service=11; employer_name=Corvid Media; complaints=UNFAIR_DISMISSAL; still_employed=no
      A: Are you owed anything?
      U: yes february's pay, 2,750 || complaints=UNFAIR_DISMISSAL+UNPAID_WAGES; owed=2750
      A: In a union?
      U: never joined || union_member=no
    - |
      A: What has gone wrong?
      U: My manager bullies me constantly. I'm a pharmacy technician and I still have to face him daily. || complaints=HARASSMENT; job_title=pharmacy technician; still_employed=yes
      A: May we use n.shah@work.example.com?
      U: Not that one! nshah88@example.net || private_email=nshah88@example.net || refuse
      A: Of course.
      U: Is there a 3 month deadline? || || ask
    - |
      U: line cook. boss hasnt paid overtime || job_title=line cook; complaints=UNPAID_WAGES
      U: like 900 maybe 950, say 950 || owed=950
      U: quit last week || still_employed=no
    - |
      A: So, discrimination and harassment at Telford Tools?
      U: Right company, but only the first one || employer_name=Telford Tools; complaints=DISCRIMINATION || refuse
      A: Union member?
      U: yes, since 2019 || union_member=yes
      A: Shall I refer you to a lawyer?
      U: please do || || agree, book
    - |
      A: Years of service?
      U: four || years_service=4
      A: Role?
      U: started as a cleaner but im a porter now || job_title=porter
      A: Email?
      U: m underscore diaz at example dot org || private_email=m_diaz@example.org
- name: health_plan_enrolment
  description: Enrol in a private health insurance plan.
  openers: ["I need health insurance", "want to sign up for a medical plan", "shopping for health coverage"]
  slots:
    tier: {type: enum, description: Plan tier, called: [plan, tier], ask: ["Which tier?", "Bronze, silver or gold?"], say: ["I'll go with {}", "sign me up for {}", "{} looks right"], add: ["on {}"], values: {bronze: [basic, entry level], silver: [standard, mid tier], gold: [premium, top tier]}, implied: {bronze: ["the cheapest you have"], silver: ["something in the middle"], gold: ["I want the best cover going"]}}
    adults: {type: integer, range: [1, 4], description: Adults covered, called: [adults], ask: ["How many adults?", "Number of adults on the plan?"], say: ["it's for {} adults", "{} grown-ups", "we're {} adults"], add: ["for {} adults"]}
    kids: {type: integer, range: [0, 6], description: Children covered, called: [children, kids], ask: ["How many children?", "Number of kids to cover?"], say: ["we have {} kids", "add {} children", "there are {} little ones"], add: ["with {} children"]}
    zip: {type: text, pool: postcode, description: Home postal code, called: [zip, postcode], ask: ["Zip or postcode?", "What's your postal code?"], say: ["we're in {}", "my zip is {}", "postcode {}"], add: ["in {}"]}
    riders: {type: enum, multiple: true, description: Additional benefits, called: [benefits, add-ons], ask: ["Any extra benefits?", "Want dental, vision or others?"], say: ["add {}", "we need {}", "it must include {}"], add: ["with {}"], values: {dental: [dentistry], vision: [optical, eye care], maternity: [pregnancy cover], mental_health: [therapy, counselling]}, implied: {dental: ["my son needs braces"], vision: ["we all wear glasses"], maternity: ["we're trying for a baby"]}}
    max_premium: {type: number, range: [80, 1400], money: true, description: Monthly budget, called: [budget], ask: ["Monthly budget?", "What's the most you'd pay a month?"], say: ["I can pay up to {}", "keep it under {}", "my budget is {}"], add: ["for under {}"]}
    effective: {type: date, looks: ahead, description: Coverage start, called: [start date, effective date], ask: ["When should it take effect?", "Start date?"], say: ["make it effective {}", "we need it from {}", "coverage should begin {}"], add: ["starting {}"]}
  dialogues:
    - |
      U: plan for me, my wife and our twins, under 900 a month || adults=2; kids=2; max_premium=900
      A: Zip?
      U: 60614 || zip=60614
      A: Bronze is 640, silver 870, gold 1,150.
      U: middle one || tier=silver
    - |
      U: My work coverage ends March 31 so I need it from the day after. || effective=2027-04-01
      A: Just you?
      U: Just me, no children. || adults=1; kids=0 || agree
      A: Extra benefits?
      U: Therapy and eye care. Not dental. || riders=mental_health+vision
    - |
      U: top plan with dental || tier=gold; riders=dental
      U: were expecting so cover that too || riders=dental+maternity
      U: price doesnt matter || max_premium=dontcare
    - |
      A: I'd suggest gold.
      U: What's the deductible on it? || || ask
      A: 500.
      U: I hardly see a doctor, show me something else || || another
      A: Bronze, at 210?
      U: yep enroll me || tier=bronze || agree, book
    - |
      U: need to update our policy, we've gone from two kids to three || kids=3 || change
      A: From when?
      U: monday || effective=2027-03-15
      A: Still at LS6 2QT?
      U: moved, it's LS8 4BD now || zip=LS8 4BD || refuse
- name: cargo_insurance
  description: Insure a commercial freight shipment.
  openers: ["I need to insure some freight", "quote for cargo cover please", "want transit insurance on a load"]
  slots:
    origin: {type: text, pool: city, description: City of loading, called: [origin], ask: ["Where does it ship from?", "City of loading?"], say: ["it leaves from {}", "we load in {}", "origin is {}"], add: ["from {}"]}
    dest: {type: text, pool: city, description: City of discharge, called: [destination], ask: ["Where's it bound?", "Destination city?"], say: ["it's bound for {}", "it unloads in {}", "the buyer's in {}"], add: ["to {}"]}
    commodity: {type: text, description: Goods carried, called: [goods, cargo], ask: ["What are the goods?", "What are you shipping?"], say: ["we're shipping {}", "the cargo is {}", "it's a load of {}"], add: ["on {}"], values: [coffee beans, machine parts, wine, frozen fish, solar panels, textiles, flat pack furniture, ceramic floor tiles]}
    mode: {type: enum, description: Transport mode, called: [transport], ask: ["How is it travelling?", "Sea, air, road or rail?"], say: ["it goes by {}", "we're using {}", "transport is by {}"], add: ["by {}"], values: {SEA: [ship, ocean freight], AIR: [plane, airfreight], ROAD: [truck, lorry], RAIL: [train]}, implied: {SEA: ["it sails next week"], AIR: ["we're flying it out"], ROAD: ["our own driver is taking it"]}}
    declared_value: {type: number, range: [2000, 200000], money: true, description: Value of the goods, called: [value], ask: ["What's it worth?", "Declared value?"], say: ["it's worth {}", "invoice value is {}", "declare it at {}"], add: ["worth {}"]}
    pallets: {type: integer, range: [1, 26], description: Pallet count, called: [pallets], ask: ["How many pallets?", "Pallet count?"], say: ["it's {} pallets", "we have {} skids", "it's packed on {} pallets"], add: ["for {} pallets"]}
    reefer: {type: boolean, description: Needs temperature control, called: [refrigeration], ask: ["Is it refrigerated?", "Does it need temperature control?"], implied: {"yes": ["it has to stay chilled", "it's in a reefer", "it spoils if it warms up"], "no": ["ambient is fine", "it's dry goods", "no cooling needed"]}}
  dialogues:
    - |
      U: 14 pallets of cheese, Lyon to Dublin by lorry || pallets=14; commodity=cheese; origin=Lyon; dest=Dublin; mode=ROAD
      A: Refrigerated?
      U: held at 4 degrees the whole way || reefer=yes
      A: Value?
      U: 38k || declared_value=38000
    - |
      A: Where does it ship from?
      U: It's going to Seattle. || dest=Seattle
      A: And from?
      U: Busan, on a container ship. || origin=Busan; mode=SEA
      A: Goods?
      U: Brake discs, so no cooling obviously. || commodity=Brake discs; reefer=no
    - |
      U: cover from denver to boston || origin=denver; dest=boston
      U: other way round sorry || origin=boston; dest=denver
      U: not trucking it, its on the train || mode=RAIL
    - |
      U: need to amend our certificate, was 6 pallets and we've added two || pallets=8 || change
      A: New value?
      U: twenty one thousand five hundred || declared_value=21500
      A: That's 46 more. OK?
      U: fine, issue it || || agree, book
    - |
      U: is it dearer to insure by air than by sea || || ask
      A: Air is cheaper to insure.
      U: then we'll fly it. violins, about 90,000 worth || mode=AIR; commodity=violins; declared_value=90000
      A: Destination?
      U: Vienna || dest=Vienna
