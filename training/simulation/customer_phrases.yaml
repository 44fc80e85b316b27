# Model-written. What a customer says to an assistant that has tables. A bar separates the ways to say one thing, and
# [a/b] is either word. Every fourth way is kept from training, for the live measure.
# {thing} is what is sought, {it} a row, {value} and {old} values, {slot} a column, and {details} a booking's details.

# Searching.
search: >-
  I'm looking for {thing} | I need {thing} | can you find me {thing}? | we're after {thing} | is there {thing}? | do you know of {thing}?
  | I'd like {thing} | could you look for {thing}, please? | {thing}, please | find me {thing} | have you got {thing}? | I'm trying to find {thing}
  | can you recommend {thing}? | we want {thing} | I could do with {thing} | would you happen to know {thing}? | show me {thing} | looking for {thing}
  | any chance of {thing}? | help me find {thing} | what have you got in the way of {thing}? | we fancy {thing} | I'm in the market for {thing} | please suggest {thing}
search_again: >-
  I also need {thing} | now I need {thing} | and is there {thing} as well? | next, can you find {thing}? | one more thing: {thing} | we'd like {thing} too
  | while I've got you, I need {thing} | separately, I'm after {thing} | oh, and {thing} | can you also find {thing}? | then we'll want {thing} | on top of that, {thing}
opener: "hi | hello | hey | good [morning/evening/afternoon] | hi there | right | ok | so | hiya | quick one | hello there | morning"
noun_hotel: "hotel | place to stay | hotel | place to sleep | place to stay | hotel room | room | bed for the night"
noun_restaurant: "restaurant | place to eat | restaurant | spot for dinner | place for [dinner/lunch] | restaurant | eatery | place to dine"
noun_attraction: "attraction | place to visit | thing to do | sight to see"
noun_taxi: "taxi | cab | taxi | taxi"
value_cheap: "cheap | cheap | budget | inexpensive | low-cost | cheap | cheapish | cheap"
value_moderate: "moderate | moderately priced | mid-range | moderately priced | mid-priced | moderate | reasonably priced | moderate"
value_expensive: "expensive | expensive | upmarket | expensive | high-end | fancy | posh | upscale"
value_centre: "centre | center | centre | town centre | city centre | middle of town | centre | centre"
value_guesthouse: "guesthouse | guest house | guesthouse | guest house"
wish: "with {value} as the {slot} | where the {slot} is {value} | with {slot} {value} | whose {slot} is {value} | with {value} {slot} | with a {value} {slot}"
wish_area: "in the {value} | in the {value} | somewhere in the {value} | over in the {value} | around the {value} | in the {value} area | located in the {value} | up in the {value}"
wish_pricerange: "that's {value} | that is {value} | in the {value} bracket | on the {value} side | in the {value} range | and it should be {value}"
wish_food: "serving {value} food | that does {value} | with {value} cuisine | that serves {value} | for {value} food | doing {value} dishes"
wish_stars: "with {value} stars | rated {value} stars | that has {value} stars | with a {value} star rating"
wish_type: "such as a {value} | ideally a {value} | like a {value} | preferably a {value}"
wish_feature: "with {slot} | that has {slot} | that offers {slot} | which comes with {slot} | with {slot} included | and it must have {slot}"
wish_departure: "from {value} | from {value} | leaving from {value} | out of {value} | starting at {value} | departing {value}"
wish_destination: "to {value} | to {value} | going to {value} | bound for {value} | heading to {value} | into {value}"
wish_day: "on {value} | on {value} | this {value} | for {value} | on {value} | this coming {value} | {value} | on {value}"
wish_first_night: "from {value} | starting {value} | arriving {value} | checking in on {value} | from {value} | beginning on {value} | on {value} | as of {value}"
wish_leaveat: "after {value} | leaving after {value} | departing after {value} | no earlier than {value} | leaving at {value} or later | from {value} onwards"
wish_arriveby: "arriving by {value} | that gets in by {value} | to be there by {value} | getting there before {value} | arriving before {value} | that's in by {value}"
wish_pickup_time: "leaving at {value} | at {value} | picking up at {value} | to collect us at {value} | leaving after {value} | setting off at {value}"
wish_time: "at {value} | at {value} | for {value} | around {value} | at {value} | at about {value}"
wish_people: "for {value} | for {value} people | for {value} people | for a party of {value} | for {value} of us | for {value} [adults/guests] | for {value} | for a group of {value}"
wish_nights: "for {value} nights | for {value} nights | staying {value} nights | {value} nights | for {value} days | for a {value} night stay"
party_1: "for just me | for one person | for me alone | just for myself | for one | only for me"
party_2: "for me and my [wife/husband/partner/son] | for the two of us | for my [friend/sister] and me | for us two | for both of us | for two people"
party_sum: "for {value} adults and {old} kids | for {value} adults plus {old} children | for {value} grown-ups and {old} children | for {value} adults and {old} teenagers"
tickets: "{value} tickets | {value} seats | {value} tickets | {value} adult tickets"
nights_7: "for a week | for one week | for a whole week | for a full week"
nights_14: "for a fortnight | for two weeks | for 2 weeks | for two whole weeks"
answer: "{value} | {value} | {value} please | {value}, thanks | let's say {value} | um, {value} | make it {value} | {value} would be best | {value} if possible | {value} I think | ideally {value} | oh, {value}"
any: "I don't mind | any is fine | doesn't matter | no preference | whatever you have | I'm not fussy | don't care | anything will do"
by_name: >-
  tell me about {it} | I'm interested in {it} | do you know {it}? | I'm looking for a place called {it} | what do you have on {it}? | a colleague mentioned {it}
  | can you look up {it}? | we were told to try {it} | I've heard good things about {it} | I'd like some information on {it} | what about {it}? | let's look at {it}
rather: >-
  actually I'd prefer {it} | let's go with {it} instead | on reflection, {it} please | I'd sooner have {it} | no, we want {it} | can we switch to {it}?
  | my [brother/boss/neighbour] swears by {it}, let's do that one | forget that one, I want {it}
change_mind: >-
  actually, make that {value} | what about {wish}? | how about one {wish} instead? | on second thoughts, {wish} | can we try {wish} instead? | hmm, I'd rather have one {wish}
  | sorry, I meant {value} | change that to {value} | is there one {wish}? | no, let's try {value} | scrap that, something {wish} | and {wish}?
  | {value} instead of {old}, please | not {old}, {value} | anything {wish}? | I've changed my mind, I want it {wish}
further_wish: >-
  I'd like one {wish} | is there one {wish}? | what about one {wish}? | it needs to be one {wish} | ideally one {wish} | have you got something {wish}? | anything {wish}? | I'd prefer one {wish}
recommend: "which would you pick? | just recommend one | any of them will do, which is best? | please suggest one"
relative_day: "tomorrow | for tomorrow | tonight | today | the day after tomorrow | tomorrow evening"
give_up: "yes | yes please | sure | ok, try that | go on then | fine | yeah, any will do | alright"

# Moving through the results.
another: >-
  anything else you can suggest? | show me another | what else is there? | have you got a different one? | I don't like that one | any other options?
  | not that one, we've been before | give me an alternative | something else, please | can you suggest somewhere else? | next one | what other choices do I have?
  | no, a different one | I don't fancy it. What else? | is that the only one? | got any others? | hmm, not keen. Another? | I've heard bad things about it, try again
  | try another | I'd like to hear another option | skip that one | we had a bad time there, so somewhere different please | what's the alternative? | are there any more?
later: >-
  do you have a later one? | anything later? | that's too early | what's the one after that? | can I go a bit later? | I need a later {domain}
  | the next one, please | something later would suit me better | later please | when's the next {domain}? | I can't make that one, what's after it? | is there a later departure?
earlier: >-
  is there an earlier {domain}? | anything earlier? | that's too late | what about the one before that? | can I leave a bit earlier? | I need an earlier one
  | something sooner, please | an earlier departure would be better | earlier please | that's cutting it fine, what's before it? | could I take an earlier one? | any earlier ones?
latest: "what's the last {domain} of the day? | I want the latest one | give me the last {domain} | which is the final departure? | as late as possible, please | the latest you have"
earliest: "what's the earliest one? | I want the first {domain} of the day | the earliest, please | which is the first departure? | as early as possible | give me the earliest you have"
cheaper: "anything cheaper? | that's too expensive | is there a cheaper one? | something less pricey, please"
"1": "the second one | what about the second option? | I'll take the second one | tell me about the second one | the 2nd one please | let's go with the second"
"2": "the third one | what about the third option? | give me the third one | the third, please"
pick_time: "I want the {value} | the {value}, please | put me on the {value} | let's take the {value} | the one at {value} | what about the {value}? | make it the {value} | I'd prefer the {value}"
pick_label: "{it} please | I want {it} | let's take {it} | what about {it}? | {it} | I'd prefer {it}"

# Asking.
ask: >-
  what's {its}? | can I have {its}? | could you give me {its}? | do you have {its}? | {its}, please | I need {its} | tell me {its} | would you know {its}?
  | and {its}? | remind me of {its} | what is {its}, please? | let me have {its}
ask_address: "where is {it}? | where exactly is {it}? | what street is {it} on? | how do I find {it}? | whereabouts is {it}? | where can I find {it}?"
ask_phone: "how can I ring {them}? | is there a number for {it}? | what number do I call for {it}? | how do I contact {them}? | have you a number for {it}? | can I phone {them}?"
ask_price: "how much is {it}? | what does {it} cost? | what will {it} set me back? | what's the price of {it}? | how much do I pay for {it}? | what's the damage for {it}?"
ask_pricerange: "how pricey is {it}? | is {it} affordable? | what price range is {it} in? | is {it} dear?"
ask_hours: "when is {it} open? | what time does {it} close? | what hours does {it} keep? | when does {it} open? | how late can we get in to {it}? | what time does {it} shut?"
ask_duration: "how long is the journey? | how long will {it} take? | what's the travel time? | how many minutes is {it}? | is {it} a long ride? | how long am I on {it} for?"
ask_leaveat: "when does {it} leave? | what time does {it} go? | what time does {it} depart? | when does {it} set off?"
ask_arriveby: "when does {it} arrive? | what time will {it} get there? | when is {it} due in? | what time does {it} get me in?"
ask_area: "what area is {it} in? | which part of town is {it} in? | which side of town is {it}? | what neighbourhood is {it} in?"
ask_food: "what kind of food does {it} do? | what does {it} serve? | what cuisine is {it}? | what sort of food has {it} got?"
ask_stars: "how many stars has {it} got? | what's {it} rated? | how many stars does {it} have? | what rating does {it} have?"
ask_postcode: "what postcode is {it}? | what do I type into the satnav for {it}? | what's the zip code of {it}? | have you the postal code for {it}?"
ask_parking: "is there anywhere to park at {it}? | can we leave the car there? | has {it} got a car park? | will I be able to park there? | we're driving, is there a space for the car? | is there parking at {it}?"
ask_internet: "is there wifi at {it}? | can I get online there? | has {it} got wi-fi? | will I have wifi there?"
ask_feature: "does {it} have {slot}? | has {it} got {slot}? | is there {slot} there? | does {it} offer {slot}? | do you know if {it} has {slot}? | is {slot} included? | what about {slot}? | does {it} come with {slot}?"
guess: "is {it} {value}? | is {it} a {value} one? | would you say {it} is {value}? | do you know whether {it} is {value}? | just checking, is {it} {value}? | so is {it} {value}?"
guess_area: "is {it} in the {value}? | is {it} over in the {value}? | is {it} anywhere near the {value}? | would {it} be in the {value}? | do you know if {it} is in the {value}? | isn't {it} in the {value}?"
guess_food: "does {it} do {value} food? | is {it} {value}? | does {it} serve {value}? | is the food at {it} {value}?"
guess_stars: "is {it} {value} star? | does {it} have {value} stars? | has {it} got {value} stars? | is {it} a {value} star place?"
guess_type: "is {it} a {value}? | would {it} count as a {value}? | is {it} some kind of {value}? | so {it} is a {value}?"
ask_unknown: >-
  does {it} have a [pool/gym/lift/garden/bar/sauna]? | is {it} [noisy/busy/romantic/clean/safe]? | do they take [cards/cheques/vouchers]? | is {it} any good for [toddlers/groups/pensioners]?
  | can I bring my [dog/bike/pram] there? | is {it} busy on {weekday}s? | is there a dress code there? | does {it} get crowded around {clock}?
aside: "out of curiosity, | by the way, | just wondering, | before I forget, | incidentally, | quick question: | oh, and | first,"
ask_reference: "what was the reference again? | can you repeat the reference number? | what's my booking reference? | remind me of the confirmation number"

# Straying.
off_topic: >-
  will it rain on {weekday}? | is it going to be [warm/cold/windy/dry] on {weekday}? | what's the forecast for {weekday}? | who's playing in the match on {weekday}? | tell me a joke
  | what's {many} divided by {few}? | are you a robot? | do you like music? | what time is it in {city}? | can you set an alarm for {clock}? | remind me to call {name} at {clock}
  | how old are you? | what's the capital of [Peru/Kenya/Norway]? | is {weekday} a bank holiday? | how do I boil {few} eggs? | who won the election? | can you lend me {many} pounds?
  | write me a poem about {weekday} | what's on television at {clock}? | how many people live in {city}? | will it snow tomorrow? | what's the exchange rate today?
  | can you order me {few} burritos? | I need a flight to {city} on {weekday} | play some jazz | can you renew my passport? | what's the meaning of life? | is the pound up or down?
  | do I need an umbrella on {weekday}? | translate good morning into French | what happened in 19{many}? | my laptop won't start, any ideas? | when does the sun set on {weekday}?
  | can you book me a dentist for {weekday} at {clock}? | what's the score? | how's the weather looking? | should I buy shares in {company}? | what's the temperature outside?
  | how many days until Christmas? | do you think it'll be hot this weekend? | can I talk to a human? | I want to complain about my gas bill | sing me something | what's the news?
  | my cat is {few} years old, is that old? | where's the north pole? | is Italian hard to learn? | why is petrol so expensive?
pause: >-
  one second | hang on | bear with me a minute | give me two minutes | sorry, someone's at the door | just a moment | let me find a pen | hold on, the kettle's boiling
  | sorry, I'm back | apologies, the dog was barking | ok, where were we | sorry about that, my phone rang | hmm | let me see | sorry, the kids are shouting | back again
help: "what can you help me with? | what are you able to do? | help | what can I ask you? | what sort of things do you do? | how can you help?"
resume: "anyway, | so, | right, | back to it: | ok, | never mind. | fair enough. | where was I..."

# Booking.
book: >-
  book {it} {details} | please book {it} {details} | can you book {it} {details}? | I'd like to reserve {it} {details} | could you reserve {it} {details}, please? | let's book {it} {details}
  | we'll take {it} {details} | go ahead and book {it} {details} | put us down at {it} {details} | I want to book {it} {details} | get me {it} {details} | make a reservation at {it} {details}
  | reserve {it} {details} | I'll have {it} {details} | can I get {it} booked {details}? | sort out a booking at {it} {details} | we'd like {it} {details}, please | book us in at {it} {details}
book_restaurant: "book a table at {it} {details} | a table at {it} {details}, please | can we get a table at {it} {details}? | reserve us a table at {it} {details} | book [dinner/lunch/a meal] at {it} {details} | I'd like a table at {it} {details}"
book_hotel: "book a room at {it} {details} | a room at {it} {details}, please | can we stay at {it} {details}? | reserve a room at {it} {details} | I need a room at {it} {details} | we'd like to stay at {it} {details}"
book_seats: "book {details} | {details} please | can I have {details} on {it}? | get me {details} for {it} | I'll take {details} | reserve {details} on {it} | I need {details} | buy {details}, please"
order: "book me {thing} | I need {thing} | can you order {thing}? | please arrange {thing} | we'll want {thing} | could you get us {thing}? | send {thing} | I'd like {thing}"
praise: "great. | lovely. | perfect, | that'll do. | sounds good. | ok, | brilliant. | fine,"
take_offer: "yes please | yes, do | sure, book it | go on then | please do | yeah, let's | I'd like that | that would be great"
not_yet: >-
  don't book anything yet | no need to book for now | I'm only looking at the moment | hold off on the booking | I'll book it myself later | let me check with {name} before you book
  | not yet, thanks | no, I just wanted to know | please don't reserve it | we haven't decided, so no booking | I'll think it over | no thanks
not_yet_details: >-
  it'd be {details}, but don't book it yet | we're thinking {details}, no booking yet though | probably {details}, but hold off until I've asked {name} | {details} most likely, but don't reserve anything
enquire: "would they have space {details}? Just asking | hypothetically, could they do {details}? | I'm only checking: is it free {details}? | what would it come to {details}?"
"yes": >-
  yes | yes please | yep | that's right | correct | go ahead | sure | ok | perfect | sounds good | yeah | that's it | please do | all correct | spot on | exactly
  | yes, thanks | absolutely | do it | confirmed | looks good to me | that's the one | fine | yes, that's what I want | you've got it | lovely, thank you | go for it | works for me
  | that's all correct, thank you | yup, lock it in | brilliant, yes | aye | affirmative | that'll do nicely | bang on | yes, that's exactly it | super | no problem, go ahead
  | ok then | let's do it | all good | I confirm | yes, put it through | y | make it so | grand, thanks | that suits us | wonderful | deal | couldn't be better | uh-huh | yes yes | by all means
yes_book: "yes, book it | book it | please book that | yes, reserve it | go ahead and book | ok, make the booking | yep, book it please | book away"
yes_cancel: "yes, cancel it | cancel it | please cancel | yes, get rid of it | go ahead and cancel | yep, cancel that one | yes, I'm afraid so | that's right, cancel"
"no": >-
  no | no thanks | nope | don't | no, leave it | actually no | not now | no, don't book that | stop | I've changed my mind | never mind | forget it | better not | nah
  | no, that's wrong | I'd rather not | on second thoughts, no | not just yet | no, we'll leave it for today | scrap that | hmm, no | that's not what I asked for | negative | I don't think so
no_cancel: "no, keep it | don't cancel | actually leave it as it is | no, we'll go after all | wait, no | no, I still want it | keep the booking | forget I said that"
unsure: >-
  yes, if it's refundable | ok, as long as it's quiet | maybe | I'm not sure | let me ask {name} first | fine, I'll ring them myself | sure, but only if {name} can come | I think so, hang on
  | possibly | ok, I'll get back to you | right, let me check my diary | great, I'll do it myself later | thanks, goodbye | ok, bye for now | yes, unless it rains | I see
  | thanks for the information | good to know | interesting | ok, I'll tell {name} and see
correct: >-
  sorry, make it {wish} | no, {wish} | actually {wish} | yes, but {wish} | wait, I meant {wish} | nearly: {wish} | can you make that {wish}? | oops, it should be {wish}
  | {wish} instead | no, {value}, not {old} | not {old}, {value} | change it to {value} | almost, but {wish} please | hang on, {wish} would be better | ok but {wish} | sorry, {value} rather than {old}
change: >-
  can you change the booking to {value}? | sorry, I need it {wish} instead | please amend my reservation: {wish} | plans have changed, could we do it {wish}? | move it to {value}, please
  | I made a mistake, it should be {wish} | could you switch that to {value}? | update the booking so it's {wish} | actually, make that {wish} | is it too late to make it {wish}?
  | we need {value} now, not {old} | I'd like to alter it to {value}
cancel: >-
  cancel that, please | I need to cancel | please cancel my booking | we can't make it any more, so cancel it | call it off | can you cancel the {domain}? | scrap the reservation
  | I don't need the {domain} after all | drop the booking at {it} | cancel {it} | something has cropped up and we can't come | undo that booking | take that booking off, please
  | we won't be going, please release it | I want to cancel the {domain} booking | get rid of that reservation
book_another: >-
  I'd also like to book {it} | and book {it} as well | can you make a second booking at {it}? | another booking please, at {it} | now book {it} too | we need one more, at {it}
bye: >-
  thanks, that's all | thank you, goodbye | that's everything | cheers, bye | great, thanks for your help | nothing else, thanks | lovely, see you | that will be all for today
  | ta | ok, I'm done | many thanks | bye now

# The assistant, beside its plain wordings.
offer: >-
  {it} is {thing}. | I recommend {it}, {thing}. | How about {it}? It is {thing}. | I have {it}, {thing}. | {it} would suit you. | I found {it}.
offer_timed: >-
  {it} leaves at {value} and arrives at {old}. | I have {it}, which leaves at {value} and arrives at {old}. | The {it} departs at {value}. | I found {it}. It leaves at {value}.
offer_booking: >-
  Would you like me to book it for you? | Would you like me to make a reservation? | Shall I book it? | Would you like me to book that for you? | Would that work for you?
goodbye: "Thank you. Goodbye! | You're welcome. Have a great day! | Thank you for using our service. | Is there anything else I can help you with?"
reference: "{code}"

# Names that no table has.
name_start: "Golden | Blue | Old | Royal | Little | Green | Crooked | Lucky | Red | Grand | White | Hidden | Rusty | Happy | Black | Wild"
name_end: "Lion | Kitchen | Lodge | House | Garden | Arms | Anchor | Palace | Bistro | Inn | Fox | Court | Spoon | Manor | Oak | Grill"
