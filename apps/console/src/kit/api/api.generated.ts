// Written by `npm run generate` from the OpenAPI document. Do not edit.
export interface paths {
    "/healthz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Check that the database answers */
        get: operations["checkHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/learner-tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mint a 15-minute token for one person, who becomes a member on first use
         * @description An API key needs the scope `tokens:create`.
         */
        post: operations["createLearnerToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/session/learner-token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mint a token for your own learning, which ends with this session */
        post: operations["createOwnLearnerToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/members/{memberId}/absence": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Set when a member is away, in place of any dates that they have
         * @description An API key needs the scope `members:write`.
         */
        put: operations["setAbsence"];
        post?: never;
        /**
         * Mark a member as back from today, or cancel time away that is still to come
         * @description An API key needs the scope `members:write`.
         */
        delete: operations["endAbsence"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/register": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign up, and get a verification link */
        post: operations["register"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/resend-verification": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Get a new verification link */
        post: operations["resendVerification"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/inspect-link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Find whose e-mailed link this is, without using it up */
        post: operations["inspectLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/verify-email": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Use a verification link */
        post: operations["verifyEmail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/forgot-password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Get a password reset link */
        post: operations["forgotPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/reset-password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Use a reset link, which ends every session */
        post: operations["resetPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/captcha": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a sum to answer, which sign-in needs after two failures */
        get: operations["getCaptcha"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/sign-in": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign in, which sets the cookie */
        post: operations["signIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/sign-out": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End this session, if there is one */
        post: operations["signOut"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/sign-out": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End the session that minted this token
         * @description A token from an API key has none.
         */
        post: operations["signOutLearner"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/session": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get who is signed in, if anyone
         * @description This does not count as activity.
         */
        get: operations["getSession"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/session/activity": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Say that someone is still using this session */
        post: operations["noteActivity"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/account/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List your sessions, of which there are at most three */
        get: operations["listSessions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/account/sessions/{sessionId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** End one of your sessions */
        delete: operations["endSession"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/inspect-card": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Say whose sign-in card this is, and what they must give
         * @description It changes nothing.
         */
        post: operations["inspectCard"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/card-sign-in": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign in with a card and its PIN, which opens learning only */
        post: operations["signInByCard"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/sign-in-cards/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Count and list those who would get a sign-in card */
        post: operations["previewCards"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/sign-in-cards/sheets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Draw a sheet of up to 500 sign-in cards, which do not work until they are issued */
        post: operations["drawCardSheet"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/sign-in-cards": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make a sheet's cards work, and stop those that they replace */
        post: operations["issueCards"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/members/{memberId}/sign-in-card": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Say who printed a member's sign-in cards, and when */
        get: operations["getCardStatus"];
        put?: never;
        post?: never;
        /** Stop a member's sign-in card */
        delete: operations["cancelCard"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/mfa/enrolment": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a secret for an authenticator app
         * @description Replacing an app takes a code.
         */
        post: operations["beginMfaEnrolment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/mfa/enrolment/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give a code from the new app, and get the recovery codes, this once */
        post: operations["confirmMfaEnrolment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/mfa/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Raise this session to aal2 */
        post: operations["verifyMfa"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/mfa/recovery-codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Get new recovery codes in place of the old */
        post: operations["replaceRecoveryCodes"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/mfa/recovery-codes/reissue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Get new recovery codes in place of ones that were never confirmed as saved */
        post: operations["reissueRecoveryCodes"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/mfa/recovery-codes/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Say that the recovery codes have been saved */
        post: operations["confirmRecoveryCodes"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/mfa/disable": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Turn MFA off
         * @description An admin or quinl must then enrol again.
         */
        post: operations["disableMfa"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/account/consent": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Accept the current terms */
        post: operations["giveConsent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/account/forced-password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Replace a temporary password, which ends every session */
        post: operations["replaceTemporaryPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/account/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change the password, which ends every other session */
        put: operations["changePassword"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/account/name": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change your name */
        put: operations["changeName"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/account/cookies": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change your cookie choices */
        put: operations["chooseCookies"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/account/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Delete your sign-in
         * @description Your organisation keeps the training record.
         */
        post: operations["deleteAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/members/{memberId}/proposed-address": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Ask a member to confirm a new address */
        put: operations["proposeAddress"];
        post?: never;
        /** Withdraw a proposed address */
        delete: operations["withdrawAddress"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/account/address": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a link to your new address */
        post: operations["proposeOwnAddress"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/account/address/inspect": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Find the address that a link proposes, without using it up */
        post: operations["inspectAddress"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/account/address/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Log in with the new address from now on */
        post: operations["confirmAddress"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/inspect-invitation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Find what an invitation offers, without using it up */
        post: operations["inspectInvitation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/auth/accept-invitation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Join an organisation */
        post: operations["acceptInvitation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/brand": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the learner's brand */
        get: operations["getBrand"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/brands/{organisationId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get an organisation's brand, without its signatory and contact */
        get: operations["getPublicBrand"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/brand": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get your organisation's brand, and the settings that make it */
        get: operations["getBrandSettings"];
        /** Set the brand */
        put: operations["setBrand"];
        post?: never;
        /** Go back to no brand */
        delete: operations["removeBrand"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/brand/logos": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Upload a logo for the brand */
        post: operations["uploadLogo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/api-keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List API keys */
        get: operations["listApiKeys"];
        put?: never;
        /** Create an API key, and get its secret, this once */
        post: operations["createApiKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/api-keys/{keyId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke a key and its tokens */
        delete: operations["revokeApiKey"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/teams": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the teams one level down, or search them all */
        get: operations["listTeams"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/teams/{memberId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the managers above and just beneath one */
        get: operations["getTeamPlace"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/team/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List everyone beneath you or another manager */
        get: operations["listTeam"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/team/unassigned": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the employees who have no manager, without their progress */
        get: operations["listUnassigned"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/courses": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the courses */
        get: operations["getCatalogue"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/courses/{courseId}/modules/{moduleId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a module, without answers */
        get: operations["getModule"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/name": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give the name of a learner who came with none */
        post: operations["giveName"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/courses/{courseId}/modules/{moduleId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get where the learner stands in a module */
        get: operations["getModuleState"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/courses/{courseId}/modules/{moduleId}/actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Record something that the learner did
         * @description It is safe to repeat.
         */
        post: operations["act"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/account/course-resets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start a new cycle of one of your own courses, or of them all */
        post: operations["resetOwnProgress"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/preview/courses/{courseId}/modules/{moduleId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a free module */
        get: operations["previewModule"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/preview/courses/{courseId}/modules/{moduleId}/actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Act in a free module
         * @description Nothing is stored: send back the last reply's `saved`.
         */
        post: operations["previewAction"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/demo/courses/{courseId}/modules/{moduleId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a module of the demo */
        get: operations["demoModule"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/demo/courses/{courseId}/modules/{moduleId}/actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Act in a module of the demo
         * @description Nothing is stored: send back the last reply's `saved`.
         */
        post: operations["demoAction"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/courses/{courseId}/modules/{moduleId}/practice": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Practise a module's questions
         * @description Nothing is stored: send back the last reply's `saved`.
         */
        post: operations["practise"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/preview/courses/{courseId}/modules/{moduleId}/practice": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Practise a free module's questions
         * @description Nothing is stored: send back the last reply's `saved`.
         */
        post: operations["previewPractise"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/certificates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the learner's certificates, newest first */
        get: operations["listCertificates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/certificates/{certificateId}/pdf": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download a certificate as an A5 PDF */
        get: operations["downloadCertificate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/members/{memberId}/certificates/{certificateId}/pdf": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download a member's certificate
         * @description An API key needs the scope `records:read`.
         */
        get: operations["downloadMemberCertificate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/members/{memberId}/certificates/{certificateId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Correct the name on it */
        patch: operations["correctCertificate"];
        trace?: never;
    };
    "/api/v1/me/progress": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the learner's progress */
        get: operations["getProgress"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/team": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get how everyone beneath you stands, and their auto-reset */
        get: operations["getTeam"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/auto-reset": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set everyone's interval */
        put: operations["setOrganisationReset"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/team/auto-reset": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set everyone beneath you' interval */
        put: operations["setTeamReset"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/members/{memberId}/courses/{courseId}/auto-reset": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set the interval for one person and course, or with null inherit it */
        put: operations["setCourseReset"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/programme": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get how the training programme runs */
        get: operations["getProgramme"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change how the training programme runs */
        patch: operations["changeProgramme"];
        trace?: never;
    };
    "/api/v1/organisation/assignments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the assignments in force */
        get: operations["listAssignments"];
        put?: never;
        /** Assign training, making one assignment for each course */
        post: operations["createAssignments"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/assignments/{assignmentId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Withdraw it, keeping its record */
        delete: operations["withdrawAssignment"];
        options?: never;
        head?: never;
        /** Change when it is due, or whom it names */
        patch: operations["changeAssignment"];
        trace?: never;
    };
    "/api/v1/members/{memberId}/compliance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Say whether a member has done what is asked of them
         * @description An API key needs the scope `records:read`.
         */
        get: operations["getMemberCompliance"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/team/reminders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Remind those who match and have training to finish */
        post: operations["remindNow"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/team/reminder-list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the people with no address who have training to finish */
        get: operations["getReminderList"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/reminder-preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See one kind of reminder, with sample figures */
        get: operations["previewReminder"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/reminder-links": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Count the people whose reminders would have no link to the training */
        get: operations["checkReminderLinks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/refreshers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Begin or resume the refresher that is due */
        post: operations["startRefresher"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me/refreshers/{refresherId}/answers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Answer its next question
         * @description The first answer stands.
         */
        post: operations["answerRefresher"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/pricing/quote": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Price a subscription */
        get: operations["getQuote"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/billing/checkouts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Order seats, and get the address at which to pay
         * @description The server sets the price.
         */
        post: operations["startCheckout"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/billing/checkouts/{checkoutId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get how one of your own orders stands */
        get: operations["getCheckout"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/billing/subscription": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the subscription, afresh from Stripe */
        get: operations["getSubscription"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/billing/portal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Get a link into Stripe's billing portal */
        post: operations["openPortal"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/billing/invoices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the latest 100 invoices */
        get: operations["listInvoices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/billing/seat-offers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Price a change of seats */
        post: operations["offerSeats"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/billing/seats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Accept an offer
         * @description With a `paymentUrl`, the seats wait until it is paid.
         */
        put: operations["changeSeats"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/provider/organisations/{organisationId}/refund": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Refund a first purchase under the 14-day guarantee, which ends it */
        post: operations["refundPurchase"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/quote-requests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ask for a custom quote */
        post: operations["requestQuote"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/provider/quote-requests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List quote requests */
        get: operations["listQuoteRequests"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/provider/quote-requests/{requestId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a quote request */
        delete: operations["deleteQuoteRequest"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/lti/learner-token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mint a token for the learner behind a launch */
        post: operations["createLtiLearnerToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/lti/links": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign the chosen content, for the browser to post to returnUrl as JWT */
        post: operations["createLtiLinks"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/lti/class": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a class's progress in one activity */
        get: operations["getLtiClass"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/lti/courses/{courseId}/modules/{moduleId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a module of a teacher's activity */
        get: operations["ltiModule"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/lti/courses/{courseId}/modules/{moduleId}/actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Act in a module of a teacher's activity
         * @description Nothing is stored: send back the last reply's `saved`.
         */
        post: operations["ltiAction"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/lti-connections": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List LMS connections */
        get: operations["listLtiConnections"];
        put?: never;
        /** Add an LMS connection */
        post: operations["createLtiConnection"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/lti-connections/{connectionId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get an LMS connection */
        get: operations["getLtiConnection"];
        put?: never;
        post?: never;
        /**
         * Delete a connection
         * @description Its members and their records stay.
         */
        delete: operations["deleteLtiConnection"];
        options?: never;
        head?: never;
        /** Change a connection */
        patch: operations["changeLtiConnection"];
        trace?: never;
    };
    "/api/v1/organisation/lti-connections/{connectionId}/invitation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Get a single-use address for Dynamic Registration, this once */
        post: operations["inviteLms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/lti-connections/{connectionId}/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Replace our signing key, after a day's notice to the LMS or at once */
        post: operations["rotateLtiKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/lti-connections/{connectionId}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List recent launches */
        get: operations["listLtiEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/lti-connections/{connectionId}/grades": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List grade deliveries */
        get: operations["listLtiGrades"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/lti-connections/{connectionId}/grade-retries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send one undelivered grade now, or all of them */
        post: operations["retryLtiGrades"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/scorm-packages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List SCORM packages, newest first */
        get: operations["listScormPackages"];
        put?: never;
        /** Make a SCORM package for one course, and allow its LMS's origin */
        post: operations["createScormPackage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/scorm-packages/{packageId}/zip": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download a package */
        get: operations["downloadScormPackage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/scorm-packages/{packageId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke a package and its learner tokens */
        delete: operations["revokeScormPackage"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/scorm/learner-token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mint a 15-minute token that opens one attempt at the package's course */
        post: operations["createScormLearnerToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/scorm/courses/{courseId}/modules/{moduleId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a module of a SCORM package's preview */
        get: operations["scormModule"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/scorm/courses/{courseId}/modules/{moduleId}/actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Act in a module of a SCORM package's preview
         * @description Nothing is stored: send back the last reply's `saved`.
         */
        post: operations["scormAction"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/scorm/brand": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a SCORM package's brand */
        get: operations["getScormBrand"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/progress": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List members' progress in each course that they have opened
         * @description An API key needs the scope `records:read`.
         */
        get: operations["listProgress"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/certificates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the organisation's certificates
         * @description An API key needs the scope `records:read`.
         */
        get: operations["listAllCertificates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List webhooks */
        get: operations["listWebhooks"];
        put?: never;
        /** Add a webhook, and get its signing secret, this once */
        post: operations["createWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/webhooks/{webhookId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a webhook and its log */
        delete: operations["deleteWebhook"];
        options?: never;
        head?: never;
        /** Change a webhook */
        patch: operations["changeWebhook"];
        trace?: never;
    };
    "/api/v1/organisation/webhooks/{webhookId}/secret": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a new signing secret
         * @description The old one also signs for a day.
         */
        post: operations["replaceWebhookSecret"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/webhooks/{webhookId}/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a test event, once */
        post: operations["testWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/webhooks/{webhookId}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a webhook's deliveries */
        get: operations["listWebhookMessages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/webhooks/{webhookId}/replays": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send one message again, or up to 1,000 that are failing */
        post: operations["replayWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/reports/breakdown": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Count assigned training by its status */
        get: operations["getBreakdown"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/reports/people": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the people behind a count */
        get: operations["listRequirements"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/reports/trend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get what was completed and overdue, week by week */
        get: operations["getTrend"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/reports/scores": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get first-attempt scores, and the most-missed questions */
        get: operations["getScores"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/reports/retention": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get refresher scores by the time since completion */
        get: operations["getRetention"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/reports/csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download a report's table */
        get: operations["exportReport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/evidence": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download the evidence for a range of dates */
        get: operations["getEvidencePack"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/audit-events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List your organisation's audit trail */
        get: operations["listOwnEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/security/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List every audit event */
        get: operations["listEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/security/summary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Sum up the last 24 hours */
        get: operations["getSecuritySummary"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get your organisation, its subscription and how its people stand */
        get: operations["getOrganisation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Rename your organisation */
        patch: operations["renameOrganisation"];
        trace?: never;
    };
    "/api/v1/organisation/labels": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the departments, locations or job titles in use */
        get: operations["listLabels"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/origins": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Let an origin show the training */
        post: operations["allowOrigin"];
        /** Stop allowing an origin */
        delete: operations["removeOrigin"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/erase": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** As its last member, cancel the subscription and erase the organisation */
        post: operations["eraseOrganisation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List members
         * @description An API key needs the scope `members:read`.
         */
        get: operations["listMembers"];
        /**
         * Add or update the member with this externalId, inviting nobody new
         * @description An API key needs the scope `members:write`.
         */
        put: operations["saveMember"];
        /**
         * Add someone, taking a seat, and invite them if they have an address
         * @description An API key needs the scope `members:write`.
         */
        post: operations["createMember"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/member-actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Do one thing to one or more members, and get the outcome for each */
        post: operations["actOnMembers"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/members/{memberId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a member's whole record
         * @description An API key needs the scope `records:read`.
         */
        get: operations["getMember"];
        put?: never;
        post?: never;
        /**
         * Erase a member, with their record and certificates
         * @description An API key needs the scope `members:write`.
         */
        delete: operations["deleteMember"];
        options?: never;
        head?: never;
        /**
         * Change a member's details
         * @description An API key needs the scope `members:write`.
         */
        patch: operations["changeMember"];
        trace?: never;
    };
    "/api/v1/members/{memberId}/merge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Move another member's history and sign-ins into this one, and free their seat */
        post: operations["mergeMembers"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/members/{memberId}/deactivate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End a member's access, and free their seat
         * @description An API key needs the scope `members:write`.
         */
        post: operations["deactivateMember"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/members/{memberId}/course-resets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a new cycle of one course, or of all
         * @description Earlier work stays as history. An API key needs the scope `members:write`.
         */
        post: operations["resetMemberCourses"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/member-export/selection": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Download some members: as a staff list for an admin, and their progress for a manager */
        post: operations["exportSelectedMembers"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/groups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List groups, in order of name
         * @description An API key needs the scope `members:read`.
         */
        get: operations["listGroups"];
        put?: never;
        /**
         * Create an empty list, or a group by rule
         * @description An API key needs the scope `members:write`.
         */
        post: operations["createGroup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/deleted-groups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the deleted groups, for which evidence can still be made */
        get: operations["listDeletedGroups"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/group-previews": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** See who fits a rule */
        post: operations["previewGroup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/groups/{groupId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a group, and withdraw its assignments */
        delete: operations["deleteGroup"];
        options?: never;
        head?: never;
        /** Rename a group, or change its rule */
        patch: operations["changeGroup"];
        trace?: never;
    };
    "/api/v1/groups/{groupId}/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Make a list hold just these members
         * @description Anyone deactivated stays in it. An API key needs the scope `members:write`.
         */
        put: operations["setGroupMembers"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/leaver-retention/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Count the leavers whom a period would erase as soon as its notice ran out */
        get: operations["previewLeaverRetention"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/leaver-retention": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Choose how long leavers are kept
         * @description Null keeps them until they are deleted.
         */
        put: operations["setLeaverRetention"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/account/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download your data */
        get: operations["exportAccount"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/brand/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** See the brand and an e-mail that settings would make, saving nothing */
        post: operations["previewBrand"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/organisation/brand/sample-certificate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Download the certificate that settings would make, saving nothing */
        post: operations["previewCertificate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/member-imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Preview or import a staff list: CSV, TSV or XLSX
         * @description An API key needs the scope `members:write`.
         */
        post: operations["importMembers"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/member-imports/faults": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a staff list's faulty rows, to mend
         * @description An API key needs the scope `members:write`.
         */
        post: operations["getImportFaults"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/member-imports/latest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See how far an import of the last hour has got
         * @description An API key needs the scope `members:write`.
         */
        get: operations["getImportProgress"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/member-imports/undoable": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the imports of the last 30 days that can be undone
         * @description An API key needs the scope `members:write`.
         */
        get: operations["listUndoableImports"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/member-imports/{importId}/undo-deactivations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Reactivate everyone whom an import deactivated
         * @description An API key needs the scope `members:write`.
         */
        post: operations["undoImportDeactivations"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/member-imports/{importId}/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take back all that an import did
         * @description An API key needs the scope `members:write`.
         */
        post: operations["undoImport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/member-imports/choices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List what is remembered about headings, status words and dates
         * @description An API key needs the scope `members:write`.
         */
        get: operations["listImportChoices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/member-imports/choices/{choiceId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Forget a remembered choice
         * @description An API key needs the scope `members:write`.
         */
        delete: operations["forgetImportChoice"];
        options?: never;
        head?: never;
        /**
         * Change a remembered choice
         * @description An API key needs the scope `members:write`.
         */
        patch: operations["changeImportChoice"];
        trace?: never;
    };
    "/api/v1/member-imports/template": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download an empty staff list
         * @description An API key needs the scope `members:write`.
         */
        get: operations["getImportTemplate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/member-export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download every member, in a form that imports again
         * @description An API key needs the scope `members:read`.
         */
        get: operations["exportMembers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/provider/stats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Count the users */
        get: operations["getUserStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/provider/users": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List every user */
        get: operations["listUsers"];
        put?: never;
        /** Create a user of any role, and with an admin their organisation */
        post: operations["createUser"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/provider/user-actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Do one thing to one or more users, and get the outcome for each */
        post: operations["actOnUsers"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/provider/organisations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the organisations, with their admins */
        get: operations["listCustomers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/provider/organisations/{organisationId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Rename an organisation */
        patch: operations["renameCustomer"];
        trace?: never;
    };
    "/api/v1/provider/organisations/{organisationId}/erase": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End an organisation’s subscription, and erase it with all its records */
        post: operations["eraseCustomer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/provider/organisations/{organisationId}/subscription": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Edit a manual subscription */
        put: operations["setSubscription"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/provider/analytics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get figures over time */
        get: operations["getAnalytics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/provider/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get the operator's details */
        get: operations["getSettings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change the operator's details
         * @description A new terms version asks everyone for consent.
         */
        patch: operations["changeSettings"];
        trace?: never;
    };
    "/api/v1/provider/test-email": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a test e-mail, to yourself by default, and get the mail server's answer */
        post: operations["sendTestEmail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/provider/failed-deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List failed deliveries */
        get: operations["listFailures"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/provider/failed-deliveries/{deliveryId}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Try a delivery again now */
        post: operations["retryDelivery"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @enum {string} */
        ErrorCode: "INVALID_REQUEST" | "PREVIEW_STATE_INVALID" | "LINK_INVALID" | "CAPTCHA_REQUIRED" | "CAPTCHA_INCORRECT" | "CARD_BACKUP_REQUIRED" | "SECURITY_CHECK_FAILED" | "SIGNATURE_INVALID" | "LOGO_INVALID" | "INVALID_CREDENTIALS" | "CARD_INVALID" | "KEY_INVALID" | "KEY_REVOKED" | "KEY_EXPOSED" | "PACKAGE_REVOKED" | "TOKEN_INVALID" | "TOKEN_EXPIRED" | "SIGN_IN_REQUIRED" | "EMAIL_NOT_VERIFIED" | "MFA_REQUIRED" | "CONSENT_REQUIRED" | "PASSWORD_RESET_REQUIRED" | "PERMISSION_DENIED" | "CROSS_SITE_REQUEST" | "NOT_A_MEMBER" | "SCOPE_MISSING" | "ORIGIN_NOT_ALLOWED" | "MEMBER_DEACTIVATED" | "NOT_A_LEARNER" | "SUBSCRIPTION_LAPSED" | "NOT_FOUND" | "COURSE_NOT_FOUND" | "MODULE_NOT_FOUND" | "NO_SEATS" | "SEATS_IN_USE" | "STALE_CYCLE" | "EMAIL_TAKEN" | "STAFF_NUMBER_TAKEN" | "ALREADY_MEMBER" | "LAST_ADMIN" | "LIMIT_REACHED" | "ALREADY_REGISTERED" | "MERGE_REFUSED" | "ALREADY_ASSIGNED" | "NAME_TAKEN" | "SKIPPED" | "NO_REFRESHER" | "NO_CARDS" | "SHEET_OUT_OF_DATE" | "IMPORT_REFUSED" | "NAME_REQUIRED" | "ALREADY_NAMED" | "MFA_NOT_ENROLLED" | "RECOVERY_CODES_CHANGED" | "ALREADY_SUBSCRIBED" | "PAYMENT_PENDING" | "BILLING_UNAVAILABLE" | "NOT_PAID_ONLINE" | "PAID_ONLINE" | "REFUND_REFUSED" | "PAYMENT_REFUSED" | "OFFER_EXPIRED" | "LINK_EXPIRED" | "LINK_USED" | "BODY_TOO_LARGE" | "FILE_TOO_LARGE" | "FILE_UNREADABLE" | "MFA_CODE_INVALID" | "PASSWORD_INCORRECT" | "PASSWORD_UNCHANGED" | "PIN_INCORRECT" | "PIN_TOO_EASY" | "RATE_LIMITED" | "INTERNAL_ERROR" | "PAYMENTS_FAILING" | "DATABASE_BUSY" | "STORAGE_FULL" | "OVERLOADED" | "TIMED_OUT" | "SHUTTING_DOWN" | "STEP_NOT_FOUND" | "ITEM_NOT_FOUND" | "OPTION_NOT_FOUND" | "ATTEMPT_NOT_FOUND" | "STEP_LOCKED" | "STEP_INCOMPLETE" | "OUT_OF_ORDER" | "QUESTION_NOT_ASKED" | "ALREADY_ANSWERED" | "ATTEMPT_OPEN" | "TOO_SOON";
        CheckHealthReply: {
            ok: boolean;
        };
        Error: {
            error: {
                code: string;
                message: string;
                requestId: string;
                /** Format: date-time */
                timestamp: string;
            };
        };
        LearnerToken: {
            token: string;
            /** Format: date-time */
            expiresAt: string;
        };
        Learner: {
            /** @description The person's permanent id in your system. Letter case matters. */
            externalId: string | number;
            /** @description Up to 100 characters, in any script. */
            name: string;
            /** @description One that is not a valid address is left out. */
            email?: string | null;
        };
        CreateOwnLearnerTokenRequest: {
            /** @description The page that the sign-in pop-up will hand the token to. */
            embed?: {
                org: string;
                origin: string;
            };
        };
        Member: {
            id: string;
            /** @description Their id in your own systems. */
            externalId: string | null;
            name: string;
            email: string | null;
            /** @enum {string} */
            role: "employee" | "manager" | "viewer" | "admin" | "quinl";
            /** @description False for a viewer who takes no training or seat. */
            trains: boolean;
            /** @enum {string} */
            status: "active" | "invited" | "deactivated";
            department: string | null;
            jobTitle: string | null;
            location: string | null;
            /** Format: date */
            startsOn: string | null;
            /** Format: date */
            endsOn: string | null;
            language: string | null;
            staffNumber: string | null;
            manager: {
                id: string;
                name: string;
            } | null;
            groups: components["schemas"]["GroupRef"][];
            /** @description Whether they have a sign-in on this site. */
            isVerified: boolean;
            /** @description If so, only they can change their address. */
            hasSignedIn: boolean;
            /** @description A new address that they have yet to confirm. */
            proposedEmail: string | null;
            /**
             * Format: date-time
             * @description When they were deactivated.
             */
            leftAt: string | null;
            hasMfa: boolean;
            /** @description Whether they have a printed sign-in card. */
            hasCard: boolean;
            /** @description Time away that is under way or still to come. */
            absence: {
                /** Format: date */
                from: string;
                /**
                 * Format: date
                 * @description The last day away, if it is known.
                 */
                until: string | null;
            } | null;
            /** @description Whether they are away today. */
            isAway: boolean;
            /** @enum {string} */
            progress: "not-started" | "in-progress" | "completed";
            completedModules: number;
            totalModules: number;
            percent: number;
            /** Format: date-time */
            createdAt: string;
            /**
             * Format: date-time
             * @description Of their details, not their progress.
             */
            changedAt: string;
            /** Format: date-time */
            lastActiveAt: string | null;
        };
        GroupRef: {
            id: string;
            name: string;
        };
        AbsenceDates: {
            /**
             * Format: date
             * @description The first day away. Days before today do not count.
             */
            from: string;
            /**
             * Format: date
             * @description The last day away, or null if it is not known.
             * @default null
             */
            until: string | null;
        };
        Done: {
            /** @enum {boolean} */
            ok: true;
        };
        RegisterRequest: {
            /** @description Up to 100 characters, in any script. */
            firstName: string;
            /** @description Up to 100 characters, in any script. */
            lastName: string;
            email: string;
            password: string;
            /** @enum {boolean} */
            termsAccepted: true;
            /** @enum {boolean} */
            privacyAccepted: true;
            cookies?: components["schemas"]["CookieChoices"];
            redirectTo?: string;
        };
        CookieChoices: {
            analytics: boolean;
            marketing: boolean;
            functional: boolean;
        };
        ResendVerificationRequest: {
            email: string;
            redirectTo?: string;
        };
        InspectLinkReply: {
            name: string;
            email: string;
        };
        InspectLinkRequest: {
            /** @enum {string} */
            purpose: "verify-email" | "reset-password";
            token: string;
        };
        VerifyEmailRequest: {
            token: string;
        };
        ForgotPasswordRequest: {
            email: string;
            redirectTo?: string;
        };
        ResetPasswordRequest: {
            token: string;
            password: string;
        };
        GetCaptchaReply: {
            terms: number[];
            token: string;
        };
        SignInReply: {
            session: components["schemas"]["Session"] | null;
        };
        Session: {
            /**
             * @description A card opens learning only. Its `account` describes the member, with no address.
             * @enum {string}
             */
            method: "password" | "card";
            account: {
                id: string;
                email: string;
                name: string;
                firstName: string;
                lastName: string;
                /** Format: date-time */
                createdAt: string;
                cookies: components["schemas"]["CookieChoices"];
            };
            /** @enum {string} */
            role: "user" | "employee" | "manager" | "viewer" | "admin" | "quinl";
            /**
             * @description What must be done first.
             * @enum {string|null}
             */
            pending: "verify-mfa" | "consent" | "reset-password" | "enrol-mfa" | null;
            /** @description Null for role `user`, and while a step is pending. */
            member: {
                id: string;
                organisationId: string;
                organisationName: string;
                managerName: string | null;
                isEntitled: boolean;
                trains: boolean;
            } | null;
            brand: components["schemas"]["Brand"] | null;
            mfa: {
                isEnrolled: boolean;
                recoveryCodesLeft: number;
                /** @description False while the latest recovery codes have yet to be confirmed as saved. */
                hasSavedCodes: boolean;
            };
            /** @description Until it ends, if nothing more is done. */
            secondsLeft: number;
            /** @description False once its 12 hours will end it first. */
            isExtendable: boolean;
        };
        Brand: {
            productName: string;
            logo: components["schemas"]["Logo"] | null;
            colours: {
                light: components["schemas"]["Palette"];
                dark: components["schemas"]["Palette"];
            };
            /** @description In pixels. */
            radius: number;
            signatory: {
                name: string;
                title: string;
            } | null;
            /** @description Whom learners report to. The e-mail and the phone may be empty. */
            contact: {
                name: string;
                email: string;
                phone: string;
            } | null;
        };
        Logo: {
            id: string;
            /** @description A path on this server. What it holds never changes. */
            url: string;
            width: number;
            height: number;
            /** @description The colour that it shows up against. */
            backdrop: string;
        };
        Palette: {
            /** @description Fills buttons and bands. */
            accent: string;
            /** @description Text on the accent. */
            onAccent: string;
            /** @description Links and other text in the accent. */
            text: string;
            /** @description Progress bars, ticks and outlines. */
            mark: string;
        };
        SignInRequest: {
            email: string;
            password: string;
            /** @description A honeypot. Leave it empty. */
            website?: string;
            captcha?: {
                token: string;
                answer: string;
            };
        };
        GetSessionReply: {
            session: components["schemas"]["Session"] | null;
        };
        NoteActivityReply: {
            session: components["schemas"]["Session"] | null;
        };
        ListSessionsReply: {
            sessions: {
                id: string;
                isCurrent: boolean;
                address: string | null;
                userAgent: string | null;
                /** Format: date-time */
                createdAt: string;
                /** Format: date-time */
                lastActiveAt: string;
            }[];
        };
        InspectCardReply: {
            name: string;
            hasPin: boolean;
            needsConsent: boolean;
        };
        InspectCardRequest: {
            code: string;
        };
        SignInByCardReply: {
            session: components["schemas"]["Session"] | null;
        };
        SignInByCardRequest: {
            code: string;
            /** @description At first use, this becomes the PIN. */
            pin: string;
            consent?: {
                /** @enum {boolean} */
                termsAccepted: true;
                /** @enum {boolean} */
                privacyAccepted: true;
            };
        };
        CardPreview: {
            managerName: string | null;
            withoutCard: number;
            /** @description Those whose card has yet to be used. */
            unused: number;
            inUse: number;
            /** @description Those who log in here, and so get no card. */
            withAccount: number;
            /** @description Those whom `includesOthers` is about. */
            others: number;
            /** @description The first 500 of those who would get a card. */
            people: {
                id: string;
                name: string;
                staffNumber: string | null;
                department: string | null;
                /** Format: date-time */
                issuedAt: string | null;
                /** Format: date-time */
                lastUsedAt: string | null;
            }[];
        };
        CardAudience: {
            /** @description Everyone beneath this manager. */
            managerId?: string;
            memberIds?: string[];
            /** @description For admins: also those with an address, host or LMS, but no account here. */
            includesOthers?: boolean;
            /**
             * @description Which of their present cards stop working. Those with none always get one.
             * @enum {string}
             */
            replaces?: "none" | "unused" | "all";
        };
        CardSheet: {
            /** @description In base64. */
            pdf: string;
            /** @description The cards work once this has been sent back. */
            ticket: string;
            count: number;
            /** @description Whether others still lack a card. */
            hasMore: boolean;
        };
        IssueCardsRequest: {
            ticket: string;
        };
        CardStatus: {
            card: {
                /** Format: date-time */
                issuedAt: string;
                issuedByName: string | null;
                /** Format: date-time */
                firstUsedAt: string | null;
                /** Format: date-time */
                lastUsedAt: string | null;
            } | null;
            /** @description Whether the caller may print them one. */
            mayPrint: boolean;
            /** @description The latest 20 times that one was printed or cancelled. */
            history: {
                type: string;
                /** Format: date-time */
                at: string;
                byName: string | null;
            }[];
        };
        BeginMfaEnrolmentReply: {
            secret: string;
            uri: string;
            qrCode: string;
        };
        BeginMfaEnrolmentRequest: {
            /** @description Six digits from the app, or a recovery code. */
            code?: string;
        };
        ConfirmMfaEnrolmentReply: {
            recoveryCodes: string[];
        };
        ConfirmMfaEnrolmentRequest: {
            /** @description Six digits from the app, or a recovery code. */
            code: string;
        };
        VerifyMfaRequest: {
            /** @description Six digits from the app, or a recovery code. */
            code: string;
        };
        ReplaceRecoveryCodesReply: {
            recoveryCodes: string[];
        };
        ReplaceRecoveryCodesRequest: {
            /** @description Six digits from the app, or a recovery code. */
            code: string;
        };
        ReissueRecoveryCodesReply: {
            recoveryCodes: string[];
        };
        ConfirmRecoveryCodesRequest: {
            /** @description Any of them. It is not used up. */
            recoveryCode: string;
        };
        DisableMfaRequest: {
            /** @description Six digits from the app, or a recovery code. */
            code: string;
        };
        GiveConsentRequest: {
            /** @enum {boolean} */
            termsAccepted: true;
            /** @enum {boolean} */
            privacyAccepted: true;
            cookies?: components["schemas"]["CookieChoices"];
        };
        ReplaceTemporaryPasswordRequest: {
            password: string;
        };
        ChangePasswordRequest: {
            currentPassword: string;
            password: string;
        };
        ChangeNameRequest: {
            /** @description Up to 100 characters, in any script. */
            firstName: string;
            /** @description Up to 100 characters, in any script. */
            lastName: string;
        };
        DeleteAccountRequest: {
            password: string;
        };
        ProposeAddressRequest: {
            email: string;
        };
        ProposeOwnAddressRequest: {
            email: string;
            password: string;
        };
        InspectAddressReply: {
            email: string;
        };
        InspectAddressRequest: {
            token: string;
        };
        ConfirmAddressRequest: {
            token: string;
        };
        InspectInvitationReply: {
            name: string;
            email: string;
            organisationName: string;
            /**
             * @description Which they will log in with. Accepting takes one only if it is `new`.
             * @enum {string}
             */
            password: "new" | "temporary" | "existing";
        };
        InspectInvitationRequest: {
            token: string;
        };
        AcceptInvitationRequest: {
            token: string;
            password?: string;
        };
        GetBrandReply: {
            brand: components["schemas"]["Brand"] | null;
        };
        GetPublicBrandReply: {
            brand: components["schemas"]["Brand"] | null;
        };
        GetBrandSettingsReply: {
            brand: components["schemas"]["Brand"] | null;
            settings: components["schemas"]["BrandSettings"] | null;
        };
        BrandSettings: {
            productName: string;
            /** @default null */
            logoId: string | null;
            accent: string;
            radius: number;
            /** @default  */
            signatoryName: string;
            /** @default  */
            signatoryTitle: string;
            /** @default  */
            contactName: string;
            /** @default  */
            contactEmail: string;
            /** @default  */
            contactPhone: string;
        };
        UploadLogoRequest: {
            /** @description A PNG, JPEG or SVG. */
            file: string;
            /** @description The same as a PNG, for e-mails and PDFs. */
            print: string;
        };
        ListApiKeysReply: {
            keys: components["schemas"]["ApiKey"][];
        };
        ApiKey: {
            id: string;
            name: string;
            /** @description The secret's last four characters. */
            hint: string;
            scopes: ("tokens:create" | "members:read" | "members:write" | "records:read")[];
            /** Format: date-time */
            createdAt: string | null;
            /**
             * Format: date-time
             * @description To within a minute.
             */
            lastUsedAt: string | null;
            /** Format: date-time */
            revokedAt: string | null;
        };
        CreateApiKeyReply: {
            id: string;
            secret: string;
        };
        CreateApiKeyRequest: {
            /** @description Up to 100 characters, in any script. */
            name: string;
            scopes: ("tokens:create" | "members:read" | "members:write" | "records:read")[];
        };
        ListTeamsReply: {
            rows: components["schemas"]["Team"][];
            total: number;
            page: number;
            pageSize: number;
        };
        Team: {
            /** @description The manager's member id. */
            id: string;
            name: string;
            /** @enum {string} */
            role: "employee" | "manager" | "viewer" | "admin" | "quinl";
            jobTitle: string | null;
            directReports: number;
            /** @description Of everyone beneath them. */
            figures: {
                people: number;
                /** @description Of those. They are in none of the other figures. */
                away: number;
                /** @description Likewise: their start date is still to come. */
                yetToStart: number;
                completed: number;
                inProgress: number;
                notStarted: number;
                /** @description Modules done, of all that these people have to do. */
                percent: number;
            };
        };
        TeamPlace: {
            /** @description The manager's member id. */
            id: string;
            name: string;
            /** @description From the highest whom you may see. */
            above: {
                /** @description The manager's member id. */
                id: string;
                name: string;
            }[];
            /** @description The first 200 just beneath. */
            teams: {
                /** @description The manager's member id. */
                id: string;
                name: string;
            }[];
        };
        ListTeamReply: {
            rows: components["schemas"]["Member"][];
            total: number;
            page: number;
            pageSize: number;
        };
        ListUnassignedReply: {
            rows: components["schemas"]["UnassignedEmployee"][];
            total: number;
            page: number;
            pageSize: number;
        };
        UnassignedEmployee: {
            id: string;
            name: string;
            email: string | null;
            department: string | null;
        };
        Catalogue: {
            courses: components["schemas"]["Course"][];
        };
        Course: {
            id: string;
            title: string;
            description: string;
            /** @enum {string} */
            level: "beginner" | "intermediate" | "advanced";
            features: string[];
            minutes: number;
            nextCourseId: string | null;
            illustration: components["schemas"]["Illustration"];
            modules: components["schemas"]["ModuleSummary"][];
        };
        Illustration: {
            viewBox: string;
            shapes: {
                /** @enum {string} */
                tag: "path" | "rect" | "circle" | "ellipse" | "line" | "polyline" | "polygon";
                attributes: {
                    [key: string]: string;
                };
                /** @enum {string} */
                fill?: "ink" | "muted" | "line" | "paper" | "wash" | "accent" | "accent-soft" | "on-accent" | "good" | "good-soft" | "bad" | "bad-soft" | "warn" | "warn-soft" | "dark" | "light" | "skin-1" | "skin-2" | "skin-3";
                /** @enum {string} */
                stroke?: "ink" | "muted" | "line" | "paper" | "wash" | "accent" | "accent-soft" | "on-accent" | "good" | "good-soft" | "bad" | "bad-soft" | "warn" | "warn-soft" | "dark" | "light" | "skin-1" | "skin-2" | "skin-3";
            }[];
        };
        ModuleSummary: {
            id: string;
            title: string;
            description: string;
            minutes: number;
            free: boolean;
            posterUrl?: string;
        };
        Module: {
            id: string;
            title: string;
            description: string;
            illustration: string;
            takeaway: string;
            version: string;
            minutes: number;
            steps: components["schemas"]["Step"][];
            illustrations: {
                [key: string]: components["schemas"]["Illustration"];
            };
        };
        Step: {
            id: string;
            title: string;
            intro?: string;
            labels?: {
                continue?: string;
                locked?: string;
                gate?: string;
            };
            /** @enum {string} */
            type: "page";
            illustration?: string;
            body: components["schemas"]["Block"][];
        } | {
            id: string;
            title: string;
            intro?: string;
            labels?: {
                continue?: string;
                locked?: string;
                gate?: string;
            };
            /** @enum {string} */
            type: "cards";
            /** @enum {string} */
            layout: "grid" | "deck";
            items: components["schemas"]["Item"][];
        } | {
            id: string;
            title: string;
            intro?: string;
            labels?: {
                continue?: string;
                locked?: string;
                gate?: string;
            };
            /** @enum {string} */
            type: "panels";
            /** @enum {string} */
            layout: "accordion" | "tabs" | "tiles";
            ordered?: boolean;
            confirm?: boolean;
            items: components["schemas"]["Item"][];
        } | {
            id: string;
            title: string;
            intro?: string;
            labels?: {
                continue?: string;
                locked?: string;
                gate?: string;
            };
            /** @enum {string} */
            type: "sequence";
            /** @enum {string} */
            layout: "cards" | "story";
            items: components["schemas"]["Item"][];
            summary?: components["schemas"]["Block"][];
        } | {
            id: string;
            title: string;
            intro?: string;
            labels?: {
                continue?: string;
                locked?: string;
                gate?: string;
            };
            /** @enum {string} */
            type: "popup";
            /** @enum {string} */
            device: "desktop" | "phone";
            page: {
                url: string;
                heading: string;
                text: string;
            };
            alert: {
                title: string;
                lines: string[];
                buttons: string[];
            };
            outcomes: {
                pressed: string;
                closed: string;
            };
            body: components["schemas"]["Block"][];
        } | {
            id: string;
            title: string;
            intro?: string;
            labels?: {
                continue?: string;
                locked?: string;
                gate?: string;
            };
            /** @enum {string} */
            type: "video";
            track: components["schemas"]["Track"];
            transcriptSeconds: number;
        } | {
            id: string;
            title: string;
            intro?: string;
            labels?: {
                continue?: string;
                locked?: string;
                gate?: string;
            };
            /** @enum {string} */
            type: "audio";
            items: {
                id: string;
                title: string;
                teaser: string;
                illustration?: string;
                track: components["schemas"]["Track"];
                lesson: string;
            }[];
        } | {
            id: string;
            title: string;
            intro?: string;
            labels?: {
                continue?: string;
                locked?: string;
                gate?: string;
            };
            /** @enum {string} */
            type: "practice";
            questions: components["schemas"]["Question"][];
        } | {
            id: string;
            title: string;
            intro?: string;
            labels?: {
                continue?: string;
                locked?: string;
                gate?: string;
            };
            /** @enum {string} */
            type: "quiz";
            ask: number;
            passMark: number;
        };
        Block: string | {
            heading: string;
        } | {
            list: string[];
        } | {
            numbered: string[];
        } | {
            tip: string;
        } | {
            warning: string;
        } | {
            compare: {
                worse: {
                    label: string;
                    text: string;
                };
                better: {
                    label: string;
                    text: string;
                };
            };
        } | {
            details: {
                title: string;
                text: string;
            }[];
        } | {
            message: components["schemas"]["Message"];
        };
        Message: {
            /** @enum {string} */
            kind: "email";
            from: string;
            address: string;
            replyTo?: string;
            subject: string;
            time?: string;
            body: components["schemas"]["MessagePart"][];
        } | {
            /** @enum {string} */
            kind: "text";
            from: string;
            time?: string;
            body: components["schemas"]["MessagePart"][];
        } | {
            /** @enum {string} */
            kind: "call";
            from: string;
            number: string;
            lines: {
                /** @enum {string} */
                speaker: "caller" | "you";
                text: string;
            }[];
        };
        MessagePart: string | {
            link: string;
            url: string;
        } | {
            qr: string;
            url: string;
        } | {
            attachment: string;
        };
        Item: {
            id: string;
            title: string;
            teaser?: string;
            illustration?: string;
            body: components["schemas"]["Block"][];
        };
        Track: {
            url: string;
            captionsUrl: string;
            posterUrl?: string;
            seconds: number;
            transcript: string[];
        };
        Question: {
            id: string;
            text: string;
            message?: components["schemas"]["Message"];
            options: {
                id: string;
                text: string;
            }[];
        };
        GiveNameRequest: {
            /** @description Up to 100 characters, in any script. */
            name: string;
        };
        GetModuleStateReply: {
            state: components["schemas"]["ModuleState"];
            course: components["schemas"]["CourseProgress"];
        };
        ModuleState: {
            version: string;
            currentStepId: string;
            stepsDone: string[];
            seen: string[];
            feedback: components["schemas"]["Feedback"][];
            videos: {
                stepId: string;
                position: number;
                furthest: number;
                failures: number;
                /** @enum {string|null} */
                ending: "watched" | "transcript" | "unavailable" | null;
            }[];
            attempt: {
                id: string;
                number: number;
                passMark: number;
                questions: components["schemas"]["Question"][];
                feedback: components["schemas"]["Feedback"][];
                result: components["schemas"]["QuizResult"] | null;
            } | null;
            percent: number;
            bestScore: number | null;
            /** Format: date-time */
            completedAt: string | null;
        };
        Feedback: {
            questionId: string;
            optionId: string;
            correct: boolean;
            correctOptionId: string;
            explanations: {
                optionId: string;
                why: string;
            }[];
            tells: components["schemas"]["Tell"][];
        };
        Tell: {
            quote: string;
            title: string;
            text: string;
            reassuring?: boolean;
        };
        QuizResult: {
            correct: number;
            total: number;
            score: number;
            passed: boolean;
        };
        CourseProgress: {
            courseId: string;
            cycle: number;
            /** @enum {string} */
            status: "not-started" | "in-progress" | "completed";
            completedModules: number;
            totalModules: number;
            percent: number;
            /** Format: date-time */
            completedAt: string | null;
            lastModuleId: string | null;
            modules: components["schemas"]["ModuleProgress"][];
        };
        ModuleProgress: {
            moduleId: string;
            /** @enum {string} */
            status: "not-started" | "in-progress" | "completed";
            percent: number;
            bestScore: number | null;
            /** Format: date-time */
            completedAt: string | null;
        };
        ActReply: {
            result: components["schemas"]["ActionResult"];
            state: components["schemas"]["ModuleState"];
            course: components["schemas"]["CourseProgress"];
            certificates: components["schemas"]["Certificate"][];
        };
        ActionResult: {
            attemptId?: string;
            feedback?: components["schemas"]["Feedback"];
            quiz?: components["schemas"]["QuizResult"];
        };
        Certificate: {
            id: string;
            number: string;
            courseId: string | null;
            title: string;
            name: string;
            /** Format: date-time */
            issuedAt: string;
            verifyUrl: string;
        };
        ActRequest: {
            cycle: number;
            action: components["schemas"]["Action"];
        };
        Action: {
            id: string;
            /** @enum {string} */
            type: "open";
        } | {
            id: string;
            /** @enum {string} */
            type: "reveal";
            stepId: string;
            itemId: string;
        } | {
            id: string;
            /** @enum {string} */
            type: "practise";
            stepId: string;
            questionId: string;
            optionId: string;
        } | {
            id: string;
            /** @enum {string} */
            type: "continue";
            stepId: string;
        } | {
            id: string;
            /** @enum {string} */
            type: "video-position";
            stepId: string;
            seconds: number;
        } | {
            id: string;
            /** @enum {string} */
            type: "video-failed";
            stepId: string;
        } | {
            id: string;
            /** @enum {string} */
            type: "video-finished";
            stepId: string;
            /** @enum {string} */
            ending: "watched" | "transcript" | "unavailable";
        } | {
            id: string;
            /** @enum {string} */
            type: "start-quiz";
        } | {
            id: string;
            /** @enum {string} */
            type: "answer";
            attemptId: string;
            questionId: string;
            optionId: string;
        };
        ResetOwnProgressRequest: {
            courseId?: string;
        };
        PreviewActionReply: {
            result: components["schemas"]["ActionResult"];
            state: components["schemas"]["ModuleState"];
            saved: string;
        };
        PreviewActionRequest: {
            saved?: string;
            action: components["schemas"]["Action"];
        };
        DemoActionReply: {
            result: components["schemas"]["ActionResult"];
            state: components["schemas"]["ModuleState"];
            saved: string;
        };
        DemoActionRequest: {
            saved?: string;
            action: components["schemas"]["Action"];
        };
        PractiseReply: {
            result: components["schemas"]["ActionResult"];
            state: components["schemas"]["ModuleState"];
            saved: string;
        };
        PractiseRequest: {
            saved?: string;
            action: components["schemas"]["Action"];
        };
        PreviewPractiseReply: {
            result: components["schemas"]["ActionResult"];
            state: components["schemas"]["ModuleState"];
            saved: string;
        };
        PreviewPractiseRequest: {
            saved?: string;
            action: components["schemas"]["Action"];
        };
        ListCertificatesReply: {
            certificates: components["schemas"]["Certificate"][];
            total: number;
        };
        CorrectCertificateRequest: {
            /** @description Up to 100 characters, in any script. */
            name: string;
        };
        Progress: {
            courses: components["schemas"]["CourseProgress"][];
            /** @description What is assigned and unfinished, soonest first. */
            due?: components["schemas"]["Due"][];
            /** @description Whether a refresher is waiting. */
            hasRefresher?: boolean;
            /** @description The learner's name, unless `needsName`. */
            name?: string;
            /** @description True while the learner must give a name before starting a quiz. */
            needsName?: boolean;
        };
        Due: {
            courseId: string;
            /** @description Null for the whole course. */
            moduleIds: string[] | null;
            /**
             * Format: date
             * @description The last day, on the organisation's calendar.
             */
            dueOn: string;
            isOverdue: boolean;
            /** @description True while the learner is away. Nothing is then overdue, and `dueOn` may yet move. */
            isAway?: boolean;
        };
        OwnTeam: {
            figures: components["schemas"]["Figures"];
            autoReset: {
                /**
                 * @description Null: the inherited one.
                 * @enum {string|null}
                 */
                interval: "none" | "3months" | "6months" | "9months" | "12months" | null;
                includesSelf: boolean;
                /** @enum {string} */
                inheritedInterval: "none" | "3months" | "6months" | "9months" | "12months";
                /** @description A manager's name. Null: the organisation. */
                inheritedFrom: string | null;
            };
        };
        Figures: {
            people: number;
            /** @description Of those. They are in none of the other figures. */
            away: number;
            /** @description Likewise: their start date is still to come. */
            yetToStart: number;
            completed: number;
            inProgress: number;
            notStarted: number;
            /** @description Modules done, of all that these people have to do. */
            percent: number;
        };
        SetOrganisationResetRequest: {
            /** @enum {string} */
            interval: "none" | "3months" | "6months" | "9months" | "12months";
        };
        SetTeamResetRequest: {
            /**
             * @description Null: the inherited one.
             * @enum {string|null}
             */
            interval: "none" | "3months" | "6months" | "9months" | "12months" | null;
            includesSelf: boolean;
        };
        SetCourseResetRequest: {
            /** @enum {string|null} */
            interval: "daily" | "weekly" | "monthly" | "quarterly" | "yearly" | "never" | null;
        };
        Programme: {
            timeZone: string;
            sendsReminders: boolean;
            sendsDigests: boolean;
            /** @description Days overdue at which someone is raised with their manager's manager. */
            escalationDays: number | null;
            /** @description For people with no address, to a manager. */
            forwardsReminders: boolean;
            /**
             * @description Where people learn.
             * @enum {string|null}
             */
            place: "hosted" | "own-site" | "lms" | null;
            /** @description Its address, unless it is this site. */
            placeUrl: string | null;
            /** @enum {string} */
            refresherPace: "spaced" | "monthly" | "quarterly" | "off";
            hidesChecklist: boolean;
            /**
             * Format: date
             * @description In its time zone.
             */
            today: string;
        };
        ChangeProgrammeRequest: {
            timeZone?: string;
            sendsReminders?: boolean;
            sendsDigests?: boolean;
            /** @description Days overdue at which someone is raised with their manager's manager. */
            escalationDays?: number | null;
            /** @description For people with no address, to a manager. */
            forwardsReminders?: boolean;
            /**
             * @description Where people learn.
             * @enum {string|null}
             */
            place?: "hosted" | "own-site" | "lms" | null;
            /** @description Its address, unless it is this site. */
            placeUrl?: string | null;
            /** @enum {string} */
            refresherPace?: "spaced" | "monthly" | "quarterly" | "off";
            hidesChecklist?: boolean;
        };
        ListAssignmentsReply: {
            assignments: components["schemas"]["Assignment"][];
        };
        Assignment: {
            id: string;
            courseId: string;
            /** @description Null for the whole course. */
            moduleIds: string[] | null;
            title: string;
            /** @enum {string} */
            audience: "everyone" | "department" | "group" | "people";
            department: string | null;
            group: {
                id: string;
                name: string;
            } | null;
            people: {
                id: string;
                name: string;
            }[];
            /** Format: date */
            dueOn: string | null;
            days: number;
            /** Format: date-time */
            createdAt: string;
            counts: components["schemas"]["RequirementCounts"];
        };
        /** @description Someone with two assignments is counted twice. */
        RequirementCounts: {
            /** @description The sum of the next five. */
            assigned: number;
            onTime: number;
            late: number;
            overdue: number;
            inProgress: number;
            notStarted: number;
            /** @description Unfinished, and asked of someone who is away. */
            away: number;
        };
        CreateAssignmentsReply: {
            ids: string[];
        };
        CreateAssignmentsRequest: {
            training: {
                courseId: string;
                moduleIds?: string[] | null;
            }[];
            /**
             * Format: date
             * @default null
             */
            dueOn: string | null;
            /**
             * @description Given to joiners, movers and each new cycle, and with no date to everyone.
             * @default 30
             */
            days: number;
            /** @enum {string} */
            audience: "everyone" | "department" | "group" | "people";
            department?: string | null;
            groupId?: string;
            memberIds?: string[];
        };
        ChangeAssignmentRequest: {
            /** Format: date */
            dueOn?: string | null;
            /** @description Given to joiners, movers and each new cycle, and with no date to everyone. */
            days?: number;
            memberIds?: string[];
        };
        MemberCompliance: {
            /**
             * @description The first of these that applies.
             * @enum {string}
             */
            status: "away" | "unassigned" | "overdue" | "due" | "up-to-date";
            /** @description One for each course that is asked of them. */
            requirements: {
                courseId: string;
                /** @enum {string} */
                status: "away" | "overdue" | "due" | "up-to-date";
                /**
                 * Format: date
                 * @description Null once it is done, or while it waits for a return that has no date.
                 */
                dueOn: string | null;
                /**
                 * Format: date
                 * @description The completion's last day. Null with none, or one that never expires.
                 */
                validUntil: string | null;
            }[];
        };
        RemindNowReply: {
            reminded: number;
            /** @description Left out, having had a message today. */
            alreadyToday: number;
            /** @description Passed on to their managers, as a list to print. */
            noEmail: number;
            /** @description Left out, being away or not yet started. */
            away: number;
            /**
             * Format: date-time
             * @description Set outside working hours.
             */
            waitsUntil: string | null;
        };
        RemindNowRequest: {
            search?: string;
            /** @enum {string} */
            status?: "on-time" | "late" | "overdue" | "in-progress" | "not-started" | "away";
            /** @description `(none)` for those with none. */
            department?: string;
            /** @description `none` for those with none. */
            managerId?: string;
            /** @description Only those who are in this group now. */
            groupId?: string;
            location?: string;
            /** @description A manager's id, for everyone beneath them at any depth. */
            beneath?: string;
            courseId?: string;
            assignmentId?: string;
            memberIds?: string[];
        };
        GetReminderListReply: {
            rows: components["schemas"]["PersonToRemind"][];
            total: number;
            page: number;
            pageSize: number;
            /** Format: date */
            today: string;
        };
        PersonToRemind: {
            id: string;
            name: string;
            staffNumber: string | null;
            managerName: string | null;
            /** @description Whether they have no way to sign in yet. */
            needsCard: boolean;
            tasks: {
                title: string;
                /** Format: date */
                dueOn: string;
                completedModules: number;
                totalModules: number;
            }[];
        };
        PreviewReminderReply: {
            subject: string;
            html: string;
        };
        CheckReminderLinksReply: {
            withoutLink: number;
        };
        Refresher: {
            id: string;
            questions: {
                topic: string;
                question: components["schemas"]["Question"];
            }[];
            /** @description One for each question answered so far, in order. */
            feedback: components["schemas"]["Feedback"][];
        };
        AnswerRefresherRequest: {
            questionId: string;
            optionId: string;
        };
        Quote: {
            /** @description Paid seats. One admin is free, on top of these. */
            seats: number;
            /** @enum {string} */
            cycle: "yearly" | "twoyear";
            /** @enum {string} */
            currency: "GBP";
            years: number;
            /** @description For each seat and year, before the discount. */
            ratePence: number;
            discountPercent: number;
            discountPence: number;
            /** @description For the whole cycle. */
            totalPence: number;
            /** @description The total spread over its months, for comparison only. */
            monthlyPence: number;
            /** @description A larger order that costs less, if there is one. */
            cheaper: {
                seats: number;
                totalPence: number;
            } | null;
        };
        StartCheckoutReply: {
            id: string;
            url: string;
        };
        StartCheckoutRequest: {
            seats: number;
            /** @enum {string} */
            cycle: "yearly" | "twoyear";
            /** @description Needed for a first purchase. */
            organisationName?: string;
        };
        GetCheckoutReply: {
            /**
             * @description `ended`: paid for, and no longer in force.
             * @enum {string}
             */
            status: "open" | "processing" | "paid" | "expired" | "refunded" | "ended";
            seats: number;
            /** @enum {string} */
            cycle: "yearly" | "twoyear";
        };
        Subscription: {
            /** @enum {string} */
            source: "manual" | "stripe";
            /** @enum {string} */
            status: "active" | "renewing-soon" | "scheduled-to-cancel" | "ending-soon" | "lapsed";
            seats: number;
            seatsUsed: number;
            /** Format: date-time */
            startedAt: string | null;
            /**
             * Format: date-time
             * @description When it renews, or else when access ends.
             */
            endsAt: string | null;
            /** @description Stripe has a live subscription, so no other can be bought. */
            isBilled: boolean;
            /** @description Null if it has never been bought online. */
            online: {
                /** @enum {string} */
                state: "renewing" | "cancelling" | "overdue" | "ended";
                /** @enum {string} */
                cycle: "yearly" | "twoyear";
                /** @description More than `seats` while a reduction waits for the renewal. */
                paidSeats: number;
                /** Format: date-time */
                purchasedAt: string | null;
                /** Format: date-time */
                refundedAt: string | null;
                /** @description Why Stripe could not invoice an overdue renewal. */
                invoiceError: string | null;
            } | null;
        };
        OpenPortalReply: {
            url: string;
        };
        ListInvoicesReply: {
            invoices: components["schemas"]["Invoice"][];
        };
        Invoice: {
            id: string;
            number: string | null;
            /** Format: date-time */
            createdAt: string | null;
            totalPence: number;
            /** @description What is left to pay, after any credit. */
            duePence: number;
            refundedPence: number;
            /** @description paid, refunded (in full), open, void or uncollectible. */
            status: string;
            /** @description Where to see, download or pay it. */
            url: string | null;
        };
        SeatOffer: {
            seats: number;
            /** @description For the rest of this period, with any VAT. */
            dueNowPence: number;
            /** @description Where more seats cost less. It comes off the next invoice. */
            creditPence: number;
            /** @description Null if it is not going to renew. */
            renewalPence: number | null;
            /** Format: date-time */
            periodEndsAt: string | null;
            /** @description Send this back, within 15 minutes, to go ahead. */
            offer: string;
        };
        OfferSeatsRequest: {
            seats: number;
        };
        ChangeSeatsReply: {
            paymentUrl: string | null;
        };
        ChangeSeatsRequest: {
            offer: string;
        };
        RefundPurchaseReply: {
            refundedPence: number;
        };
        RefundPurchaseRequest: {
            /**
             * Format: date
             * @description If not today.
             */
            askedOn?: string;
        };
        RequestQuoteRequest: {
            /** @description Up to 100 characters, in any script. */
            name: string;
            email: string;
            /** @description Up to 100 characters, in any script. */
            organisationName: string;
            seats: number;
            /** @default  */
            message: string;
            /** @description A honeypot. Leave it empty. */
            website?: string;
        };
        ListQuoteRequestsReply: {
            rows: components["schemas"]["QuoteRequest"][];
            total: number;
            page: number;
            pageSize: number;
        };
        QuoteRequest: {
            id: string;
            name: string;
            email: string;
            organisationName: string;
            seats: number;
            message: string;
            /** Format: date-time */
            createdAt: string | null;
        };
        CreateLtiLinksReply: {
            returnUrl: string;
            jwt: string;
        };
        CreateLtiLinksRequest: {
            items: {
                courseId: string;
                /** @default null */
                moduleId: string | null;
            }[];
        };
        LtiClass: {
            rows: {
                /** @description The LMS's id for them. */
                id: string;
                name: string;
                /** @enum {string} */
                status: "not-started" | "in-progress" | "completed";
                /** @description Of this activity, in their current cycle. */
                percent: number;
                completedModules: number;
                /** @description The mean of their best scores. */
                quizScore: number | null;
                /** Format: date-time */
                completedAt: string | null;
                gradeSent: number | null;
            }[];
            total: number;
            page: number;
            pageSize: number;
            totalModules: number;
            counts: {
                "not-started": number;
                "in-progress": number;
                completed: number;
            };
            /** @description Why it lists only those who have opened the activity. */
            rosterProblem: {
                code: string;
                message: string;
                fix: string;
                detail: string | null;
            } | null;
        };
        LtiActionReply: {
            result: components["schemas"]["ActionResult"];
            state: components["schemas"]["ModuleState"];
            saved: string;
        };
        LtiActionRequest: {
            saved?: string;
            action: components["schemas"]["Action"];
        };
        ListLtiConnectionsReply: {
            connections: components["schemas"]["LtiConnection"][];
        };
        LtiConnection: {
            id: string;
            name: string;
            /** @enum {string} */
            kind: "moodle" | "canvas" | "brightspace" | "blackboard" | "other";
            isEnabled: boolean;
            trustsEmail: boolean;
            platform: {
                issuer: string;
                clientId: string;
                deployments: string[];
                authUrl: string;
                tokenUrl: string;
                keySetUrl: string;
                /** @description Where it is not the token address, as in Brightspace. */
                tokenAudience?: string;
                origins: string[];
            } | null;
            tool: components["schemas"]["LtiTool"];
            /** Format: date-time */
            createdAt: string | null;
            /** Format: date-time */
            invitationExpiresAt: string | null;
            /**
             * Format: date-time
             * @description When a new key takes over, during a rotation.
             */
            nextKeyFrom: string | null;
            /**
             * Format: date-time
             * @description The latest launch or registration that went well.
             */
            lastWorkedAt: string | null;
            /** @description In the last 24 hours. */
            recentProblems: number;
            failingGrades: number;
        };
        LtiTool: {
            /** @description Also the redirect and deep linking address. */
            launchUrl: string;
            loginUrl: string;
            keySetUrl: string;
            domain: string;
            /** @description To paste into Canvas's developer key. */
            canvasJson: string;
        };
        CreateLtiConnectionRequest: {
            /** @description Up to 100 characters, in any script. */
            name: string;
            /** @enum {string} */
            kind: "moodle" | "canvas" | "brightspace" | "blackboard" | "other";
        };
        ChangeLtiConnectionRequest: {
            /** @description Up to 100 characters, in any script. */
            name?: string;
            /** @enum {string} */
            kind?: "moodle" | "canvas" | "brightspace" | "blackboard" | "other";
            isEnabled?: boolean;
            trustsEmail?: boolean;
            platform?: components["schemas"]["LtiPlatform"];
        };
        LtiPlatform: {
            issuer: string;
            clientId: string;
            deployments: string[];
            authUrl: string;
            tokenUrl: string;
            keySetUrl: string;
            /** @description Where it is not the token address, as in Brightspace. */
            tokenAudience?: string;
            /** @description Where people open the LMS, if not at the issuer's origin. */
            origins: string[];
        };
        InviteLmsReply: {
            url: string;
            /** Format: date-time */
            expiresAt: string | null;
        };
        RotateLtiKeyRequest: {
            atOnce?: boolean;
        };
        ListLtiEventsReply: {
            rows: components["schemas"]["LtiEvent"][];
            total: number;
            page: number;
            pageSize: number;
        };
        LtiEvent: {
            id: number;
            reference: string;
            /** Format: date-time */
            at: string | null;
            /**
             * @description `launch` where it failed before we knew whose it was.
             * @enum {string}
             */
            kind: "registration" | "launch" | "learner" | "teacher" | "preview" | "picker" | "class-list";
            member: {
                id: string;
                name: string;
            } | null;
            /** @description What was opened, where it went well. */
            about: string | null;
            problem: components["schemas"]["LtiProblem"];
        };
        LtiProblem: {
            code: string;
            message: string;
            fix: string;
            detail: string | null;
        } | null;
        ListLtiGradesReply: {
            rows: components["schemas"]["LtiGrade"][];
            total: number;
            page: number;
            pageSize: number;
        };
        LtiGrade: {
            id: string;
            member: {
                id: string;
                name: string;
            };
            activity: string;
            classTitle: string | null;
            score: number;
            sentScore: number;
            /** @enum {string} */
            status: "delivered" | "waiting" | "failed";
            /** Format: date-time */
            changedAt: string | null;
            /** Format: date-time */
            nextTryAt: string | null;
            problem: components["schemas"]["LtiProblem"];
        };
        RetryLtiGradesReply: {
            retried: number;
        };
        RetryLtiGradesRequest: {
            gradeId?: string;
        };
        ListScormPackagesReply: {
            packages: components["schemas"]["ScormPackage"][];
        };
        ScormPackage: {
            id: string;
            courseId: string;
            title: string;
            /** @enum {string} */
            version: "2004" | "1.2";
            origin: string;
            /** @description While false, the package does not open. */
            isOriginAllowed: boolean;
            /** Format: date-time */
            createdAt: string;
            /**
             * Format: date-time
             * @description To within a minute.
             */
            lastUsedAt: string | null;
            /** Format: date-time */
            revokedAt: string | null;
        };
        CreateScormPackageRequest: {
            courseId: string;
            /** @enum {string} */
            version: "2004" | "1.2";
            origin: string;
        };
        CreateScormLearnerTokenReply: {
            token: string;
            /** Format: date-time */
            expiresAt: string;
            /** @description Opens this attempt again. Keep it in the LMS. */
            secret: string;
        };
        CreateScormLearnerTokenRequest: {
            /** @description The person's permanent id in your system. Letter case matters. */
            learnerId: string | number;
            /** @description As the LMS gives it: "Last, First". */
            name?: string | null;
            /** @description From an earlier reply. Without one that fits, a new, empty attempt starts. */
            secret?: string | null;
            /** @description Answers 404 in place of starting an attempt. */
            resumeOnly?: boolean;
        };
        ScormActionReply: {
            result: components["schemas"]["ActionResult"];
            state: components["schemas"]["ModuleState"];
            saved: string;
        };
        ScormActionRequest: {
            saved?: string;
            action: components["schemas"]["Action"];
        };
        GetScormBrandReply: {
            brand: components["schemas"]["Brand"] | null;
        };
        ListProgressReply: {
            rows: components["schemas"]["ProgressRecord"][];
            total: number;
            page: number;
            pageSize: number;
        };
        /** @description One member's current cycle of one course. */
        ProgressRecord: {
            id: string;
            memberId: string;
            externalId: string | null;
            /** Format: date-time */
            changedAt: string | null;
            courseId: string;
            cycle: number;
            /** @enum {string} */
            status: "not-started" | "in-progress" | "completed";
            completedModules: number;
            totalModules: number;
            percent: number;
            /** Format: date-time */
            completedAt: string | null;
            lastModuleId: string | null;
            modules: components["schemas"]["ModuleProgress"][];
            /** Format: date-time */
            startedAt: string | null;
        };
        ListAllCertificatesReply: {
            rows: components["schemas"]["CertificateRecord"][];
            total: number;
            page: number;
            pageSize: number;
        };
        CertificateRecord: {
            id: string;
            number: string;
            courseId: string | null;
            title: string;
            name: string;
            /** Format: date-time */
            issuedAt: string;
            verifyUrl: string;
            memberId: string;
            externalId: string | null;
            /** Format: date-time */
            changedAt: string | null;
            cycle: number | null;
        };
        ListWebhooksReply: {
            webhooks: components["schemas"]["Webhook"][];
        };
        Webhook: {
            id: string;
            url: string;
            events: components["schemas"]["WebhookEventType"][];
            isEnabled: boolean;
            /** Format: date-time */
            createdAt: string | null;
            /** @description Messages whose last try failed, tests apart. */
            failing: number;
        };
        /** @enum {string} */
        WebhookEventType: "module.completed" | "course.completed" | "course.reset" | "certificate.issued" | "certificate.corrected" | "member.created" | "member.updated" | "member.deactivated" | "member.reactivated" | "member.merged" | "member.deleted";
        CreateWebhookReply: {
            id: string;
            secret: string;
        };
        CreateWebhookRequest: {
            url: string;
            events: components["schemas"]["WebhookEventType"][];
        };
        ChangeWebhookRequest: {
            url?: string;
            events?: components["schemas"]["WebhookEventType"][];
            isEnabled?: boolean;
        };
        ReplaceWebhookSecretReply: {
            secret: string;
        };
        TestWebhookReply: {
            messageId: string;
        };
        ListWebhookMessagesReply: {
            rows: components["schemas"]["WebhookMessage"][];
            total: number;
            page: number;
            pageSize: number;
        };
        WebhookMessage: {
            id: string;
            type: string;
            /** Format: date-time */
            at: string | null;
            body: string;
            /** @enum {string} */
            status: "delivered" | "waiting" | "failed";
            attempts: number;
            /** Format: date-time */
            triedAt: string | null;
            /** @description The HTTP status of the last answer. */
            answered: number | null;
            error: string | null;
            /** Format: date-time */
            nextTryAt: string | null;
        };
        ReplayWebhookReply: {
            replayed: number;
        };
        ReplayWebhookRequest: {
            messageId?: string;
        };
        Breakdown: {
            totals: components["schemas"]["RequirementCounts"];
            /** @description The furthest behind first. */
            groups: {
                /** @description The `department`, `managerId` or `courseId` that filters for it. */
                key: string;
                label: string;
                counts: components["schemas"]["RequirementCounts"];
            }[];
        };
        ListRequirementsReply: {
            rows: components["schemas"]["Requirement"][];
            total: number;
            page: number;
            pageSize: number;
        };
        /** @description What one assignment asks of one person. */
        Requirement: {
            id: number;
            memberId: string;
            name: string;
            email: string | null;
            department: string | null;
            managerName: string | null;
            assignmentId: string;
            courseId: string;
            title: string;
            /** @enum {string} */
            status: "on-time" | "late" | "overdue" | "in-progress" | "not-started" | "away";
            completedModules: number;
            totalModules: number;
            /** Format: date */
            assignedOn: string;
            /**
             * Format: date
             * @description Null until a day is set for their return.
             */
            dueOn: string | null;
            /** Format: date-time */
            completedAt: string | null;
            /** Format: date */
            remindedOn: string | null;
        };
        /** @description How things stood a week apart, each by the end of its day in UTC, and the last now. */
        Trend: {
            points: {
                /** Format: date */
                day: string;
                assigned: number;
                completed: number;
                overdue: number;
            }[];
        };
        /** @description Each person's first attempt at a quiz, in every cycle. */
        FirstAttempts: {
            /** @description The weakest first. */
            topics: {
                courseId: string;
                moduleId: string;
                topic: string;
                attempts: number;
                passed: number;
                averageScore: number;
            }[];
            /** @description The 20 most missed. */
            questions: {
                courseId: string;
                moduleId: string;
                topic: string;
                questionId: string;
                text: string;
                asked: number;
                missed: number;
                percentMissed: number;
            }[];
            /**
             * Format: date-time
             * @description Set for a large team, which is counted hourly.
             */
            countedAt: string | null;
        };
        /** @description Refreshers favour what was missed, so they score lower than a quiz would. */
        Retention: {
            points: {
                /** @description 1 is the first 30 days after completion. 12 takes in all later ones. */
                month: number;
                refreshers: number;
                people: number;
                averageScore: number;
            }[];
        };
        ListOwnEventsReply: {
            rows: components["schemas"]["AuditEvent"][];
            total: number;
            page: number;
            pageSize: number;
            /** @description There are more than `total`, which counts 10,000 past the start of this page. */
            hasMore: boolean;
        };
        AuditEvent: {
            id: number;
            /** Format: date-time */
            at: string;
            type: string;
            /** @enum {string} */
            severity: "low" | "medium" | "high";
            failed: boolean;
            isTypo: boolean;
            /** @enum {string} */
            actorKind: "operator" | "api-key" | "learner" | "account" | "visitor" | "schedule" | "stripe" | "lms";
            actorName: string | null;
            subjectName: string | null;
            email: string | null;
            organisationName: string | null;
            address: string | null;
            userAgent: string | null;
            details: {
                [key: string]: unknown;
            };
        };
        ListEventsReply: {
            rows: components["schemas"]["AuditEvent"][];
            total: number;
            page: number;
            pageSize: number;
            /** @description There are more than `total`, which counts 10,000 past the start of this page. */
            hasMore: boolean;
        };
        SecuritySummary: {
            /** @description Sign-ins that succeeded. */
            totalLogins: number;
            failedLogins: number;
            /** @description Those of the failed logins that were put right. */
            typos: number;
            alerts: number;
            activeSessions: number;
            /** @description The percentage of all accounts. */
            mfaAdoption: number;
            risk: {
                score: number;
                /** @enum {string} */
                level: "Low" | "Medium" | "High" | "Critical";
            };
        };
        /** @description A viewer gets no `subscription` or `origins`. */
        Organisation: {
            id: string;
            name: string;
            subscription?: components["schemas"]["Subscription"];
            figures: components["schemas"]["Figures"];
            /** @enum {string} */
            resetInterval: "none" | "3months" | "6months" | "9months" | "12months";
            departments: string[];
            leaverRetentionMonths: number | null;
            origins?: string[];
        };
        ListLabelsReply: {
            labels: string[];
        };
        RenameOrganisationRequest: {
            /** @description Up to 100 characters, in any script. */
            name: string;
        };
        AllowOriginRequest: {
            origin: string;
        };
        EraseOrganisationRequest: {
            password: string;
        };
        ListMembersReply: {
            rows: components["schemas"]["Member"][];
            total: number;
            page: number;
            pageSize: number;
        };
        CreateMemberRequest: {
            /** @description Up to 100 characters, in any script. */
            firstName: string;
            /** @description Up to 100 characters, in any script. */
            lastName: string;
            /** @description Without one, give a `staffNumber`. They are then active, and sent nothing. */
            email?: string | null;
            /** @description Temporary, and optional. */
            password?: string;
            /**
             * @default employee
             * @enum {string}
             */
            role: "employee" | "manager" | "viewer" | "admin";
            department?: string | null;
            jobTitle?: string | null;
            location?: string | null;
            /**
             * Format: date
             * @description Their first day. Mail and training wait for it.
             */
            startsOn?: string | null;
            /**
             * Format: date
             * @description Their last day. They are deactivated the day after.
             */
            endsOn?: string | null;
            /** @description A BCP 47 tag, such as `cy`. */
            language?: string | null;
            staffNumber?: string | null;
            managerId?: string | null;
        };
        Outcomes: {
            outcomes: {
                id: string;
                name: string | null;
                ok: boolean;
                code?: string;
                message?: string;
            }[];
        };
        MemberAction: {
            /** @enum {string} */
            action: "assign";
            memberIds: string[];
            managerId: string;
        } | {
            /** @enum {string} */
            action: "unlink";
            memberIds: string[];
        } | {
            /** @enum {string} */
            action: "reset-progress";
            memberIds: string[];
            courseId?: string;
        } | {
            /** @enum {string} */
            action: "invite";
            memberIds: string[];
        } | {
            /** @enum {string} */
            action: "set-role";
            memberIds: string[];
            /** @enum {string} */
            role: "employee" | "manager" | "viewer" | "admin";
        } | {
            /** @enum {string} */
            action: "set-department";
            memberIds: string[];
            department: string | null;
        } | {
            /** @enum {string} */
            action: "set-location";
            memberIds: string[];
            location: string | null;
        } | {
            /** @enum {string} */
            action: "set-training";
            memberIds: string[];
            trains: boolean;
        } | {
            /** @enum {string} */
            action: "reset-mfa";
            memberIds: string[];
        } | {
            /** @enum {string} */
            action: "deactivate";
            memberIds: string[];
        } | {
            /** @enum {string} */
            action: "reactivate";
            memberIds: string[];
        } | {
            /** @enum {string} */
            action: "delete";
            memberIds: string[];
        } | {
            /** @enum {string} */
            action: "add-to-group";
            memberIds: string[];
            groupId: string;
        } | {
            /** @enum {string} */
            action: "remove-from-group";
            memberIds: string[];
            groupId: string;
        } | {
            /** @enum {string} */
            action: "assign-training";
            memberIds: string[];
            training: {
                courseId: string;
                moduleIds?: string[] | null;
            }[];
            /**
             * Format: date
             * @default null
             */
            dueOn: string | null;
            /**
             * @description Given to joiners, movers and each new cycle, and with no date to everyone.
             * @default 30
             */
            days: number;
        } | {
            /** @enum {string} */
            action: "mark-away";
            memberIds: string[];
            span: components["schemas"]["AbsenceDates"];
        } | {
            /** @enum {string} */
            action: "mark-back";
            memberIds: string[];
        } | {
            /** @enum {string} */
            action: "remind";
            memberIds: string[];
        };
        MemberRecord: {
            member: components["schemas"]["Member"];
            /**
             * Format: date
             * @description The date in the organisation's time zone.
             */
            today: string;
            /** @description For a leaver, where the organisation has a retention period. */
            erasure: {
                /**
                 * Format: date
                 * @description Until the admins are notified, the earliest it could be.
                 */
                on: string;
                isNotified: boolean;
            } | null;
            courses: {
                courseId: string;
                title: string;
                totalModules: number;
                autoReset: {
                    /** @enum {string} */
                    interval: "none" | "3months" | "6months" | "9months" | "12months" | "daily" | "weekly" | "monthly" | "quarterly" | "yearly" | "never";
                    /** @enum {string} */
                    setBy: "course" | "team" | "organisation";
                    /** Format: date-time */
                    dueAt: string | null;
                };
                /** @description The current one first. */
                cycles: {
                    cycle: number;
                    completedModules: number;
                    /** Format: date-time */
                    startedAt: string | null;
                    /** Format: date-time */
                    completedAt: string | null;
                    /**
                     * Format: date-time
                     * @description When it was reset. Null for the current cycle.
                     */
                    endedAt: string | null;
                    modules: {
                        moduleId: string;
                        title: string;
                        percent: number;
                        bestScore: number | null;
                        /** Format: date-time */
                        completedAt: string | null;
                        /** @enum {string|null} */
                        video: "watched" | "transcript" | "unavailable" | null;
                        /**
                         * @description Set where it was passed in a SCORM package, which cannot prove who someone is, or by a sign-in card.
                         * @enum {string|null}
                         */
                        via: "scorm" | "card" | null;
                        attempts: {
                            /** Format: date-time */
                            startedAt: string | null;
                            /** Format: date-time */
                            finishedAt: string | null;
                            score: number | null;
                            passed: boolean | null;
                        }[];
                    }[];
                }[];
            }[];
            certificates: components["schemas"]["Certificate"][];
            identities: {
                kind: string;
                issuer: string;
                subject: string;
                /** Format: date-time */
                createdAt: string | null;
            }[];
        };
        ChangeMemberRequest: {
            /** @description Up to 100 characters, in any script. */
            name?: string;
            /** @description Refused once they have logged in with theirs. Older links stop working. */
            email?: string | null;
            /** @enum {string} */
            role?: "employee" | "manager" | "viewer" | "admin";
            department?: string | null;
            jobTitle?: string | null;
            location?: string | null;
            /**
             * Format: date
             * @description Their first day. Mail and training wait for it.
             */
            startsOn?: string | null;
            /**
             * Format: date
             * @description Their last day. They are deactivated the day after.
             */
            endsOn?: string | null;
            /** @description A BCP 47 tag, such as `cy`. */
            language?: string | null;
            staffNumber?: string | null;
            managerId?: string | null;
        };
        MergeMembersRequest: {
            duplicateId: string;
        };
        MemberDetails: {
            /** @description The person's permanent id in your system. Letter case matters. */
            externalId: string | number;
            /** @description Up to 100 characters, in any script. */
            name: string;
            email?: string | null;
            /** @enum {string} */
            role?: "employee" | "manager";
            department?: string | null;
            jobTitle?: string | null;
            location?: string | null;
            /**
             * Format: date
             * @description Their first day. Mail and training wait for it.
             */
            startsOn?: string | null;
            /**
             * Format: date
             * @description Their last day. They are deactivated the day after.
             */
            endsOn?: string | null;
            /** @description A BCP 47 tag, such as `cy`. */
            language?: string | null;
            staffNumber?: string | null;
            managerId?: string | null;
        };
        ResetMemberCoursesReply: {
            reset: number;
        };
        ResetMemberCoursesRequest: {
            courseId?: string;
        };
        ExportSelectedMembersRequest: {
            memberIds: string[];
        };
        ListGroupsReply: {
            groups: components["schemas"]["Group"][];
        };
        Group: {
            id: string;
            name: string;
            /** @description Null for a list. */
            rule: {
                /** @enum {string} */
                match: "all" | "any";
                conditions: ({
                    /** @enum {string} */
                    field: "department" | "location" | "jobTitle" | "language";
                    /** @enum {string} */
                    test: "is" | "is-not" | "contains";
                    values: string[];
                } | {
                    /** @enum {string} */
                    field: "startsOn" | "endsOn";
                    /** @enum {string} */
                    test: "before" | "after";
                    /** Format: date */
                    day: string;
                } | {
                    /** @enum {string} */
                    field: "startsOn" | "endsOn";
                    /** @enum {string} */
                    test: "in-last" | "in-next";
                    days: number;
                } | {
                    /** @enum {string} */
                    field: "department" | "location" | "jobTitle" | "language" | "startsOn" | "endsOn";
                    /** @enum {string} */
                    test: "is-set" | "is-empty";
                })[];
            } | null;
            /** @description How many are in it, leaving out anyone deactivated. */
            people: number;
            /** Format: date-time */
            createdAt: string;
        };
        ListDeletedGroupsReply: {
            groups: {
                id: string;
                name: string;
                /** Format: date-time */
                deletedAt: string;
            }[];
        };
        CreateGroupRequest: {
            name: string;
            rule?: components["schemas"]["GroupRule"];
        };
        GroupRule: {
            /** @enum {string} */
            match: "all" | "any";
            conditions: ({
                /** @enum {string} */
                field: "department" | "location" | "jobTitle" | "language";
                /** @enum {string} */
                test: "is" | "is-not" | "contains";
                values: string[];
            } | {
                /** @enum {string} */
                field: "startsOn" | "endsOn";
                /** @enum {string} */
                test: "before" | "after";
                /** Format: date */
                day: string;
            } | {
                /** @enum {string} */
                field: "startsOn" | "endsOn";
                /** @enum {string} */
                test: "in-last" | "in-next";
                days: number;
            } | {
                /** @enum {string} */
                field: "department" | "location" | "jobTitle" | "language" | "startsOn" | "endsOn";
                /** @enum {string} */
                test: "is-set" | "is-empty";
            })[];
        } | null;
        GroupPreview: {
            people: number;
            joining: number;
            leaving: number;
            first: {
                id: string;
                name: string;
                jobTitle: string | null;
                department: string | null;
                location: string | null;
            }[];
        };
        PreviewGroupRequest: {
            rule: components["schemas"]["GroupRule"];
            groupId?: string;
        };
        ChangeGroupRequest: {
            name?: string;
            rule?: components["schemas"]["GroupRule"];
        };
        SetGroupMembersReply: {
            added: number;
            removed: number;
            /** @description The admins and viewers whom a key left as they were. */
            skipped: string[];
        };
        SetGroupMembersRequest: {
            memberIds: string[];
        };
        PreviewLeaverRetentionReply: {
            leavers: number;
            erased: number;
            /** Format: date */
            on: string;
        };
        SetLeaverRetentionRequest: {
            months: number | null;
        };
        ExportAccountReply: {
            [key: string]: unknown;
        };
        PreviewBrandReply: {
            brand: components["schemas"]["Brand"];
            mail: {
                subject: string;
                html: string;
            };
        };
        MemberImport: {
            /** @description Given once it has been applied, unless it changed nothing. */
            id?: string;
            file: {
                /** @enum {string} */
                format: "csv" | "xlsx";
                encoding?: string;
                sheet?: string;
                sheets?: string[];
                headingLine: number | null;
                /**
                 * @description Left out until `dateOrder` settles a file that holds both kinds.
                 * @enum {string}
                 */
                dateOrder?: "day-first" | "month-first";
                mixesDates: boolean;
            };
            columns: {
                heading: string;
                /** @enum {string|null} */
                field: "firstName" | "lastName" | "fullName" | "preferredName" | "email" | "signInName" | "directoryId" | "accountType" | "role" | "department" | "jobTitle" | "location" | "staffNumber" | "manager" | "managerFirstName" | "managerLastName" | "startsOn" | "endsOn" | "language" | "groups" | "status" | "blocked" | "away" | "memberId" | null;
                sample: string;
                /** @description Its heading is neither a usual one nor remembered. */
                isUnknown: boolean;
            }[];
            /** @description The words in its status columns, unknown ones first. One that means away is listed only in a dry run, and only if that was chosen. */
            statusWords: {
                word: string;
                /** @description Names it in `statuses`. */
                key: string;
                /** @enum {string|null} */
                meaning: "at-work" | "away" | "left" | null;
                /** @description The organisation gave it that meaning. */
                isChosen: boolean;
                rows: number;
            }[];
            /** @description Every row that is not faulty, as the import leaves that person. */
            rows: {
                line: number;
                firstName: string;
                lastName: string;
                email: string | null;
                /** @enum {string} */
                role: "employee" | "manager" | "viewer" | "admin" | "quinl";
                department: string | null;
                staffNumber: string | null;
                /** @description The manager's name. */
                manager: string | null;
                jobTitle: string | null;
                location: string | null;
                startsOn: string | null;
                endsOn: string | null;
                language: string | null;
                isAway: boolean;
                groups?: {
                    join: string[];
                    leave: string[];
                };
                /** @enum {string} */
                action: "add" | "change" | "none" | "skip";
                changes: ("name" | "email" | "role" | "staffNumber" | "managerId" | "department" | "jobTitle" | "location" | "startsOn" | "endsOn" | "language" | "isAway" | "groups")[];
                note?: string;
            }[];
            problems: {
                /** @description 0 for the file as a whole. */
                line: number;
                message: string;
            }[];
            /** @description What may have been misread. These do not stop the import. */
            doubts: {
                /** @description 0 for the file as a whole. */
                line: number;
                message: string;
                /** @description Its place in `columns`, if it is about one. */
                column?: number;
                /** @description Given where it may be a room or a service account: whether `people` names it. */
                isPerson?: boolean;
            }[];
            /** @description Rows that have a member's staff number, address or id, but seem to be someone else. Each is a problem until `samePerson` confirms it. */
            conflicts: {
                line: number;
                row: {
                    name: string;
                    email: string | null;
                    staffNumber: string | null;
                };
                member: {
                    name: string;
                    email: string | null;
                    staffNumber: string | null;
                    id: string;
                };
                isConfirmed: boolean;
            }[];
            notes: string[];
            /** @description Current members, admins and viewers aside, who are not in the file or whom it marks as leavers. */
            missing: {
                id: string;
                name: string;
                email: string | null;
            }[];
            counts: {
                add: number;
                change: number;
                none: number;
                skip: number;
                fault: number;
                /** @description The faults that are unconfirmed conflicts. */
                heldBack: number;
                missing: number;
                doubt: number;
                /** @description Those to add who have no address. */
                withoutEmail: number;
                /** @description Those in the list who are away once it is applied. */
                away: number;
            };
            seats: {
                used: number;
                needed: number;
                bought: number;
            };
            isApplied: boolean;
        };
        GetImportProgressReply: {
            progress: {
                /** @enum {string} */
                state: "staging" | "live" | "done";
                total: number;
                done: number;
            } | null;
        };
        ListUndoableImportsReply: {
            imports: components["schemas"]["UndoableImport"][];
        };
        UndoableImport: {
            id: string;
            /** Format: date-time */
            importedAt: string;
            added: number;
            changed: number;
            deactivated: number;
        };
        UndoImportDeactivationsReply: {
            reactivated: number;
        };
        UndoImportReply: {
            /** @description People whom it added, now deleted. */
            removed: number;
            /** @description People whom it added, but who have since signed in, learned or been changed. */
            kept: number;
            /** @description People who have their earlier details again. */
            restored: number;
            reactivated: number;
        };
        ListImportChoicesReply: {
            choices: components["schemas"]["ImportChoice"][];
        };
        ImportChoice: {
            id: string;
            /** @enum {string} */
            kind: "heading" | "status" | "dates";
            /** @description A status word is not kept, so only a heading is named. */
            heading: string | null;
            /** @enum {string} */
            meaning: "firstName" | "lastName" | "fullName" | "preferredName" | "email" | "signInName" | "directoryId" | "accountType" | "role" | "department" | "jobTitle" | "location" | "staffNumber" | "manager" | "managerFirstName" | "managerLastName" | "startsOn" | "endsOn" | "language" | "groups" | "status" | "blocked" | "away" | "memberId" | "left-out" | "at-work" | "left" | "day-first" | "month-first";
            /** Format: date-time */
            chosenAt: string;
        };
        ChangeImportChoiceRequest: {
            /** @enum {string} */
            meaning: "firstName" | "lastName" | "fullName" | "preferredName" | "email" | "signInName" | "directoryId" | "accountType" | "role" | "department" | "jobTitle" | "location" | "staffNumber" | "manager" | "managerFirstName" | "managerLastName" | "startsOn" | "endsOn" | "language" | "groups" | "status" | "blocked" | "away" | "memberId" | "left-out" | "at-work" | "left" | "day-first" | "month-first";
        };
        UserStats: {
            total: number;
            verified: number;
            /** @description Signed in or learned in the last 7 days. */
            active: number;
            roles: {
                user?: number;
                employee?: number;
                manager?: number;
                viewer?: number;
                admin?: number;
                quinl?: number;
            };
        };
        ListUsersReply: {
            rows: components["schemas"]["User"][];
            total: number;
            page: number;
            pageSize: number;
        };
        User: {
            id: string;
            name: string;
            email: string | null;
            /** @enum {string} */
            role: "user" | "employee" | "manager" | "viewer" | "admin" | "quinl";
            organisationId: string | null;
            organisationName: string | null;
            /**
             * @description `none`: they learn only through a host site.
             * @enum {string}
             */
            signIn: "verified" | "unverified" | "none";
            hasMfa: boolean;
            /** Format: date-time */
            createdAt: string | null;
            /**
             * Format: date-time
             * @description Their last sign-in or lesson.
             */
            lastActiveAt: string | null;
        };
        CreateUserReply: {
            id: string;
        };
        CreateUserRequest: {
            /** @description Up to 100 characters, in any script. */
            firstName: string;
            /** @description Up to 100 characters, in any script. */
            lastName: string;
            email: string;
            /** @description Temporary, and optional. */
            password?: string;
            /**
             * @default user
             * @enum {string}
             */
            role: "user" | "employee" | "manager" | "admin" | "quinl";
            /** @description To join one that exists. */
            organisationId?: string;
            /** @description For an admin: a new one, with a manual subscription. */
            organisation?: {
                /** @description Up to 100 characters, in any script. */
                name: string;
                seats: number;
                /** Format: date */
                lastDay?: string | null;
            };
        };
        ActOnUsersRequest: {
            /** @enum {string} */
            action: "send-verification" | "reset-mfa" | "delete";
            userIds: string[];
        };
        ListCustomersReply: {
            rows: components["schemas"]["Customer"][];
            total: number;
            page: number;
            pageSize: number;
        };
        Customer: {
            id: string;
            name: string;
            subscription: components["schemas"]["Subscription"];
            admins: {
                id: string;
                name: string;
                email: string | null;
                /** Format: date-time */
                createdAt: string | null;
            }[];
        };
        RenameCustomerRequest: {
            /** @description Up to 100 characters, in any script. */
            name: string;
        };
        EraseCustomerRequest: {
            /** @description Its name, as a confirmation. */
            name: string;
            password: string;
        };
        SetSubscriptionRequest: {
            seats: number;
            /** Format: date */
            lastDay: string | null;
        };
        Analytics: {
            points: {
                /** Format: date-time */
                start: string;
                /** @description New accounts. */
                signUps: number;
                newMembers: number;
                /** @description Members who started a quiz. */
                activeLearners: number;
                moduleCompletions: number;
                courseCompletions: number;
                /** @description Seats in live subscriptions at the period's end. */
                seats: number;
            }[];
        };
        OperatorSettings: {
            legalName: string;
            postalAddress: string;
            contactEmail: string;
            salesEmail: string;
            privacyEmail: string;
            phone: string;
            socialLinks: {
                label: string;
                url: string;
            }[];
            testimonials: {
                quote: string;
                name: string;
                /** @default  */
                role: string;
            }[];
            termsVersion: string;
            /** Format: date */
            termsDate: string;
        };
        ChangeSettingsRequest: {
            legalName?: string;
            postalAddress?: string;
            contactEmail?: string;
            salesEmail?: string;
            privacyEmail?: string;
            phone?: string;
            socialLinks?: {
                label: string;
                url: string;
            }[];
            testimonials?: {
                quote: string;
                name: string;
                /** @default  */
                role: string;
            }[];
            termsVersion?: string;
            /** Format: date */
            termsDate?: string;
        };
        SendTestEmailReply: {
            to: string;
            error: string | null;
        };
        SendTestEmailRequest: {
            to?: string;
        };
        ListFailuresReply: {
            rows: components["schemas"]["FailedDelivery"][];
            total: number;
            page: number;
            pageSize: number;
        };
        FailedDelivery: {
            id: string;
            /** @enum {string} */
            kind: "mail" | "grade" | "webhook" | "reminder";
            recipient: string;
            summary: string;
            attempts: number;
            lastError: string | null;
            /** Format: date-time */
            createdAt: string | null;
            /**
             * Format: date-time
             * @description Null once it has been given up.
             */
            nextTryAt: string | null;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    checkHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CheckHealthReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    createLearnerToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Learner"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LearnerToken"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    createOwnLearnerToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateOwnLearnerTokenRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LearnerToken"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    setAbsence: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                memberId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AbsenceDates"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Member"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    endAbsence: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                memberId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Member"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    register: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RegisterRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    resendVerification: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ResendVerificationRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    inspectLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["InspectLinkRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InspectLinkReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    verifyEmail: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["VerifyEmailRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    forgotPassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ForgotPasswordRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    resetPassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ResetPasswordRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getCaptcha: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GetCaptchaReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    signIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SignInRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignInReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    signOut: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    signOutLearner: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getSession: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GetSessionReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    noteActivity: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NoteActivityReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listSessions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListSessionsReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    endSession: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                sessionId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    inspectCard: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["InspectCardRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InspectCardReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    signInByCard: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SignInByCardRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignInByCardReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    previewCards: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CardAudience"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CardPreview"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    drawCardSheet: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CardAudience"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CardSheet"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    issueCards: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["IssueCardsRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getCardStatus: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                memberId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CardStatus"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    cancelCard: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                memberId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    beginMfaEnrolment: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BeginMfaEnrolmentRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BeginMfaEnrolmentReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    confirmMfaEnrolment: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ConfirmMfaEnrolmentRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ConfirmMfaEnrolmentReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    verifyMfa: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["VerifyMfaRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    replaceRecoveryCodes: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReplaceRecoveryCodesRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReplaceRecoveryCodesReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    reissueRecoveryCodes: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReissueRecoveryCodesReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    confirmRecoveryCodes: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ConfirmRecoveryCodesRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    disableMfa: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DisableMfaRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    giveConsent: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GiveConsentRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    replaceTemporaryPassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReplaceTemporaryPasswordRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    changePassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChangePasswordRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    changeName: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChangeNameRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    chooseCookies: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CookieChoices"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    deleteAccount: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DeleteAccountRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    proposeAddress: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                memberId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ProposeAddressRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    withdrawAddress: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                memberId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    proposeOwnAddress: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ProposeOwnAddressRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    inspectAddress: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["InspectAddressRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InspectAddressReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    confirmAddress: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ConfirmAddressRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    inspectInvitation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["InspectInvitationRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InspectInvitationReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    acceptInvitation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AcceptInvitationRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getBrand: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GetBrandReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getPublicBrand: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                organisationId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GetPublicBrandReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getBrandSettings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GetBrandSettingsReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    setBrand: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BrandSettings"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    removeBrand: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    uploadLogo: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UploadLogoRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Logo"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listApiKeys: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListApiKeysReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    createApiKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateApiKeyRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CreateApiKeyReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    revokeApiKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                keyId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listTeams: {
        parameters: {
            query?: {
                search?: string;
                page?: number;
                pageSize?: number;
                /** @description A manager's id, for everyone beneath them at any depth. */
                beneath?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListTeamsReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getTeamPlace: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                memberId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TeamPlace"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listTeam: {
        parameters: {
            query?: {
                search?: string;
                page?: number;
                pageSize?: number;
                sort?: "name" | "role" | "department" | "progress" | "lastActiveAt" | "createdAt" | "id";
                order?: "asc" | "desc";
                /** @description Lists only what changed at or after this time. */
                changedSince?: string;
                /** @description Lists what follows this `id`, in order of `id`. Unlike `page`, it skips nothing when rows come and go. */
                after?: string;
                /** @description Finds the member with this id in your system. */
                externalId?: string;
                role?: "employee" | "manager" | "viewer" | "admin" | "quinl" | "manager-or-admin";
                /** @description Left out, it lists those who are active or invited, unless `changedSince` is given. */
                status?: "active" | "invited" | "deactivated" | "all";
                progress?: "not-started" | "in-progress" | "completed";
                department?: string;
                /** @description `none` lists unassigned employees. */
                managerId?: string;
                verified?: "true" | "false";
                /** @description Only those who are in this group now. */
                groupId?: string;
                location?: string;
                /** @description Today. Someone who is both away and yet to start is away. */
                presence?: "at-work" | "away" | "yet-to-start";
                hasEmail?: "true" | "false";
                /** @description A manager's id, for everyone beneath them at any depth. */
                beneath?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListTeamReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listUnassigned: {
        parameters: {
            query?: {
                search?: string;
                page?: number;
                pageSize?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListUnassignedReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getCatalogue: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Catalogue"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getModule: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                courseId: string;
                moduleId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Module"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    giveName: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GiveNameRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getModuleState: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                courseId: string;
                moduleId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GetModuleStateReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    act: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                courseId: string;
                moduleId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ActRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ActReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    resetOwnProgress: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ResetOwnProgressRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    previewModule: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                courseId: string;
                moduleId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Module"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    previewAction: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                courseId: string;
                moduleId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PreviewActionRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PreviewActionReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    demoModule: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                courseId: string;
                moduleId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Module"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    demoAction: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                courseId: string;
                moduleId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DemoActionRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DemoActionReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    practise: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                courseId: string;
                moduleId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PractiseRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PractiseReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    previewPractise: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                courseId: string;
                moduleId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PreviewPractiseRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PreviewPractiseReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listCertificates: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListCertificatesReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    downloadCertificate: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                certificateId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/pdf": string;
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    downloadMemberCertificate: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                memberId: string;
                certificateId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/pdf": string;
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    correctCertificate: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                memberId: string;
                certificateId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CorrectCertificateRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getProgress: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Progress"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getTeam: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OwnTeam"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    setOrganisationReset: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SetOrganisationResetRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    setTeamReset: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SetTeamResetRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    setCourseReset: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                memberId: string;
                courseId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SetCourseResetRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getProgramme: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Programme"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    changeProgramme: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChangeProgrammeRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Programme"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listAssignments: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListAssignmentsReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    createAssignments: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateAssignmentsRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CreateAssignmentsReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    withdrawAssignment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                assignmentId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    changeAssignment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                assignmentId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChangeAssignmentRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getMemberCompliance: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                memberId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberCompliance"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    remindNow: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RemindNowRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RemindNowReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getReminderList: {
        parameters: {
            query?: {
                page?: number;
                /** @description Those whose reminders come to you, or all whom you oversee. */
                whom?: "yours" | "everyone";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GetReminderListReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    previewReminder: {
        parameters: {
            query: {
                kind: "assigned" | "due-soon" | "overdue" | "digest" | "list" | "refresher";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PreviewReminderReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    checkReminderLinks: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CheckReminderLinksReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    startRefresher: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refresher"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    answerRefresher: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                refresherId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AnswerRefresherRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refresher"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getQuote: {
        parameters: {
            query: {
                seats: number;
                cycle?: "yearly" | "twoyear";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Quote"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    startCheckout: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["StartCheckoutRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StartCheckoutReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getCheckout: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                checkoutId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GetCheckoutReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getSubscription: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Subscription"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    openPortal: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OpenPortalReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listInvoices: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListInvoicesReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    offerSeats: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OfferSeatsRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeatOffer"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    changeSeats: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChangeSeatsRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChangeSeatsReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    refundPurchase: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                organisationId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RefundPurchaseRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RefundPurchaseReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    requestQuote: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RequestQuoteRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listQuoteRequests: {
        parameters: {
            query?: {
                search?: string;
                page?: number;
                pageSize?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListQuoteRequestsReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    deleteQuoteRequest: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                requestId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    createLtiLearnerToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LearnerToken"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    createLtiLinks: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateLtiLinksRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CreateLtiLinksReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getLtiClass: {
        parameters: {
            query?: {
                search?: string;
                page?: number;
                pageSize?: number;
                status?: "not-started" | "in-progress" | "completed";
                sort?: "percent" | "name";
                order?: "asc" | "desc";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LtiClass"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    ltiModule: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                courseId: string;
                moduleId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Module"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    ltiAction: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                courseId: string;
                moduleId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LtiActionRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LtiActionReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listLtiConnections: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListLtiConnectionsReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    createLtiConnection: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateLtiConnectionRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LtiConnection"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getLtiConnection: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                connectionId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LtiConnection"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    deleteLtiConnection: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                connectionId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    changeLtiConnection: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                connectionId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChangeLtiConnectionRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LtiConnection"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    inviteLms: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                connectionId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InviteLmsReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    rotateLtiKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                connectionId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RotateLtiKeyRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listLtiEvents: {
        parameters: {
            query?: {
                search?: string;
                page?: number;
                pageSize?: number;
                show?: "all" | "problems";
            };
            header?: never;
            path: {
                connectionId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListLtiEventsReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listLtiGrades: {
        parameters: {
            query?: {
                search?: string;
                page?: number;
                pageSize?: number;
                show?: "all" | "problems";
            };
            header?: never;
            path: {
                connectionId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListLtiGradesReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    retryLtiGrades: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                connectionId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RetryLtiGradesRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RetryLtiGradesReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listScormPackages: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListScormPackagesReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    createScormPackage: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateScormPackageRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ScormPackage"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    downloadScormPackage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                packageId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/zip": string;
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    revokeScormPackage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                packageId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    createScormLearnerToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateScormLearnerTokenRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CreateScormLearnerTokenReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    scormModule: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                courseId: string;
                moduleId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Module"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    scormAction: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                courseId: string;
                moduleId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ScormActionRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ScormActionReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getScormBrand: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GetScormBrandReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listProgress: {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
                /** @description Lists only what changed at or after this time. */
                changedSince?: string;
                /** @description Lists what follows this `id`, in order of `id`. Unlike `page`, it skips nothing when rows come and go. */
                after?: string;
                memberId?: string;
                courseId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListProgressReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listAllCertificates: {
        parameters: {
            query?: {
                page?: number;
                pageSize?: number;
                /** @description Lists only what changed at or after this time. */
                changedSince?: string;
                /** @description Lists what follows this `id`, in order of `id`. Unlike `page`, it skips nothing when rows come and go. */
                after?: string;
                memberId?: string;
                courseId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListAllCertificatesReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listWebhooks: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListWebhooksReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    createWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateWebhookRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CreateWebhookReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    deleteWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                webhookId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    changeWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                webhookId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChangeWebhookRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    replaceWebhookSecret: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                webhookId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReplaceWebhookSecretReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    testWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                webhookId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TestWebhookReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listWebhookMessages: {
        parameters: {
            query?: {
                search?: string;
                page?: number;
                pageSize?: number;
                show?: "all" | "problems";
            };
            header?: never;
            path: {
                webhookId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListWebhookMessagesReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    replayWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                webhookId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReplayWebhookRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReplayWebhookReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getBreakdown: {
        parameters: {
            query?: {
                search?: string;
                status?: "on-time" | "late" | "overdue" | "in-progress" | "not-started" | "away";
                /** @description `(none)` for those with none. */
                department?: string;
                /** @description `none` for those with none. */
                managerId?: string;
                /** @description Only those who are in this group now. */
                groupId?: string;
                location?: string;
                /** @description A manager's id, for everyone beneath them at any depth. */
                beneath?: string;
                courseId?: string;
                assignmentId?: string;
                by?: "department" | "manager" | "course";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Breakdown"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listRequirements: {
        parameters: {
            query?: {
                search?: string;
                page?: number;
                pageSize?: number;
                status?: "on-time" | "late" | "overdue" | "in-progress" | "not-started" | "away";
                /** @description `(none)` for those with none. */
                department?: string;
                /** @description `none` for those with none. */
                managerId?: string;
                /** @description Only those who are in this group now. */
                groupId?: string;
                location?: string;
                /** @description A manager's id, for everyone beneath them at any depth. */
                beneath?: string;
                courseId?: string;
                assignmentId?: string;
                sort?: "dueOn" | "name" | "department" | "progress";
                order?: "asc" | "desc";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListRequirementsReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getTrend: {
        parameters: {
            query?: {
                search?: string;
                status?: "on-time" | "late" | "overdue" | "in-progress" | "not-started" | "away";
                /** @description `(none)` for those with none. */
                department?: string;
                /** @description `none` for those with none. */
                managerId?: string;
                /** @description Only those who are in this group now. */
                groupId?: string;
                location?: string;
                /** @description A manager's id, for everyone beneath them at any depth. */
                beneath?: string;
                courseId?: string;
                assignmentId?: string;
                weeks?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Trend"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getScores: {
        parameters: {
            query?: {
                /** @description Only those who are in this group now. */
                groupId?: string;
                location?: string;
                /** @description A manager's id, for everyone beneath them at any depth. */
                beneath?: string;
                courseId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FirstAttempts"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getRetention: {
        parameters: {
            query?: {
                /** @description Only those who are in this group now. */
                groupId?: string;
                location?: string;
                /** @description A manager's id, for everyone beneath them at any depth. */
                beneath?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Retention"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    exportReport: {
        parameters: {
            query: {
                search?: string;
                status?: "on-time" | "late" | "overdue" | "in-progress" | "not-started" | "away";
                /** @description `(none)` for those with none. */
                department?: string;
                /** @description `none` for those with none. */
                managerId?: string;
                /** @description Only those who are in this group now. */
                groupId?: string;
                location?: string;
                /** @description A manager's id, for everyone beneath them at any depth. */
                beneath?: string;
                courseId?: string;
                assignmentId?: string;
                report: "breakdown" | "people" | "trend" | "topics" | "questions" | "retention" | "progress";
                by?: "department" | "manager" | "course";
                weeks?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getEvidencePack: {
        parameters: {
            query: {
                from: string;
                to: string;
                /** @description Only those who were in it, on any of the days. */
                groupId?: string;
                /** @description Whether to include each as a PDF. */
                certificates?: "true" | "false";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/zip": string;
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listOwnEvents: {
        parameters: {
            query?: {
                search?: string;
                page?: number;
                pageSize?: number;
                alerts?: "true" | "false";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListOwnEventsReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listEvents: {
        parameters: {
            query?: {
                search?: string;
                page?: number;
                pageSize?: number;
                alerts?: "true" | "false";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListEventsReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getSecuritySummary: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SecuritySummary"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getOrganisation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Organisation"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    renameOrganisation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RenameOrganisationRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listLabels: {
        parameters: {
            query: {
                field: "department" | "location" | "jobTitle";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListLabelsReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    allowOrigin: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AllowOriginRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    removeOrigin: {
        parameters: {
            query: {
                origin: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    eraseOrganisation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EraseOrganisationRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listMembers: {
        parameters: {
            query?: {
                search?: string;
                page?: number;
                pageSize?: number;
                sort?: "name" | "role" | "department" | "progress" | "lastActiveAt" | "createdAt" | "id";
                order?: "asc" | "desc";
                /** @description Lists only what changed at or after this time. */
                changedSince?: string;
                /** @description Lists what follows this `id`, in order of `id`. Unlike `page`, it skips nothing when rows come and go. */
                after?: string;
                /** @description Finds the member with this id in your system. */
                externalId?: string;
                role?: "employee" | "manager" | "viewer" | "admin" | "quinl" | "manager-or-admin";
                /** @description Left out, it lists those who are active or invited, unless `changedSince` is given. */
                status?: "active" | "invited" | "deactivated" | "all";
                progress?: "not-started" | "in-progress" | "completed";
                department?: string;
                /** @description `none` lists unassigned employees. */
                managerId?: string;
                verified?: "true" | "false";
                /** @description Only those who are in this group now. */
                groupId?: string;
                location?: string;
                /** @description Today. Someone who is both away and yet to start is away. */
                presence?: "at-work" | "away" | "yet-to-start";
                hasEmail?: "true" | "false";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListMembersReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    saveMember: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MemberDetails"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Member"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    createMember: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateMemberRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Member"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    actOnMembers: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MemberAction"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Outcomes"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                memberId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberRecord"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    deleteMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                memberId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    changeMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                memberId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChangeMemberRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Member"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    mergeMembers: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                memberId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MergeMembersRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Member"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    deactivateMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                memberId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Member"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    resetMemberCourses: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                memberId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ResetMemberCoursesRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ResetMemberCoursesReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    exportSelectedMembers: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ExportSelectedMembersRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listGroups: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListGroupsReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    createGroup: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateGroupRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Group"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listDeletedGroups: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListDeletedGroupsReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    previewGroup: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PreviewGroupRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GroupPreview"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    deleteGroup: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                groupId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    changeGroup: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                groupId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChangeGroupRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    setGroupMembers: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                groupId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SetGroupMembersRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SetGroupMembersReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    previewLeaverRetention: {
        parameters: {
            query: {
                months: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PreviewLeaverRetentionReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    setLeaverRetention: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SetLeaverRetentionRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    exportAccount: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ExportAccountReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    previewBrand: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BrandSettings"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PreviewBrandReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    previewCertificate: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BrandSettings"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/pdf": string;
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    importMembers: {
        parameters: {
            query?: {
                /** @description What each column holds, in order, such as `fullName,,email`. An empty place ignores a column. Once applied, it is remembered by heading. */
                columns?: string;
                /** @description What words in `statusWords` mean: `key:at-work`, `key:away` or `key:left`, with commas between. Once applied, it is remembered. */
                statuses?: string;
                /** @description How to read 03/04/2027. Needed, once, for a file that holds both kinds of date. */
                dateOrder?: "day-first" | "month-first";
                encoding?: "utf-8" | "utf-16" | "utf-16le" | "utf-16be" | "windows-1252" | "windows-1250" | "macintosh" | "cp850";
                sheet?: string;
                /** @description Deactivate members who are not in the file, or whom it marks as leavers. */
                deactivateMissing?: "true" | "false";
                /** @description Confirms that rows in `conflicts` are the members whom they match: `line:memberId`, with commas between. */
                samePerson?: string;
                /** @description The lines that `doubts` takes for rooms or service accounts, but that are people. Put commas between. */
                people?: string;
                /** @description Only say what the file would do. */
                dryRun?: "true" | "false";
                /** @description E-mail each person who is added an invitation to this site. */
                invite?: "true" | "false";
                /** @description Import the other rows even if some are faulty. Not while deactivating anyone. */
                skipFaults?: "true" | "false";
                /** @description How many members you expect it to deactivate. Needed past ten people and a tenth of the members. */
                confirmDeactivations?: number | null;
                /** @description The most to list of each kind of row. */
                most?: number | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberImport"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getImportFaults: {
        parameters: {
            query?: {
                /** @description What each column holds, in order, such as `fullName,,email`. An empty place ignores a column. Once applied, it is remembered by heading. */
                columns?: string;
                /** @description What words in `statusWords` mean: `key:at-work`, `key:away` or `key:left`, with commas between. Once applied, it is remembered. */
                statuses?: string;
                /** @description How to read 03/04/2027. Needed, once, for a file that holds both kinds of date. */
                dateOrder?: "day-first" | "month-first";
                encoding?: "utf-8" | "utf-16" | "utf-16le" | "utf-16be" | "windows-1252" | "windows-1250" | "macintosh" | "cp850";
                sheet?: string;
                /** @description Deactivate members who are not in the file, or whom it marks as leavers. */
                deactivateMissing?: "true" | "false";
                /** @description Confirms that rows in `conflicts` are the members whom they match: `line:memberId`, with commas between. */
                samePerson?: string;
                /** @description The lines that `doubts` takes for rooms or service accounts, but that are people. Put commas between. */
                people?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getImportProgress: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GetImportProgressReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listUndoableImports: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListUndoableImportsReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    undoImportDeactivations: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                importId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UndoImportDeactivationsReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    undoImport: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                importId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UndoImportReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listImportChoices: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListImportChoicesReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    forgetImportChoice: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                choiceId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    changeImportChoice: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                choiceId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChangeImportChoiceRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getImportTemplate: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    exportMembers: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getUserStats: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UserStats"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listUsers: {
        parameters: {
            query?: {
                search?: string;
                page?: number;
                pageSize?: number;
                sort?: "name" | "role" | "lastActiveAt" | "createdAt";
                order?: "asc" | "desc";
                role?: "user" | "employee" | "manager" | "viewer" | "admin" | "quinl";
                signIn?: "verified" | "unverified" | "none";
                organisationId?: string;
                /** @description Only those active in the last 7 days. */
                active?: "true";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListUsersReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    createUser: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateUserRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CreateUserReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    actOnUsers: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ActOnUsersRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Outcomes"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listCustomers: {
        parameters: {
            query?: {
                search?: string;
                page?: number;
                pageSize?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListCustomersReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    renameCustomer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                organisationId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RenameCustomerRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    eraseCustomer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                organisationId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EraseCustomerRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    setSubscription: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                organisationId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SetSubscriptionRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Subscription"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getAnalytics: {
        parameters: {
            query?: {
                period?: "day" | "week" | "month";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Analytics"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    getSettings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OperatorSettings"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    changeSettings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChangeSettingsRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OperatorSettings"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    sendTestEmail: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SendTestEmailRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SendTestEmailReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    listFailures: {
        parameters: {
            query?: {
                search?: string;
                page?: number;
                pageSize?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListFailuresReply"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
    retryDelivery: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                deliveryId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A refusal or a failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error"];
                };
            };
        };
    };
}
